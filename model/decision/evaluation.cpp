#include "model/decision/evaluation.h"

#include "model/analysis/sweep.h"

#include <numeric>
#include <tuple>

namespace rackoner {

namespace {

std::vector<ComplianceCost> complianceCostsOf(const Scenario& scenario, double presentCost)
{
    const double required = sliderValue(scenario, Slider::Compliance, 0);
    std::vector<double> rungs;
    if (required > 1)
        rungs.push_back(required - 1);
    if (required > 0)
        rungs.push_back(0);
    std::vector<ComplianceCost> costs;
    for (const SweepPoint& point : sweep(scenario, {Slider::Compliance, {}}, rungs)) {
        if (const double least = point.presentCosts[point.winner.value_or(0)];
            point.winner && costsMore(presentCost, least))
            costs.push_back({static_cast<Rung>(point.at), presentCost - least});
    }
    return costs;
}

} // namespace

Evaluation evaluate(const Scenario& scenario, std::optional<int> workload)
{
    const Basis basis(scenario);
    const Ranking ranking = rank(basis);

    Evaluation evaluation;
    evaluation.scenario = scenario;
    evaluation.today = basis.today();
    evaluation.todayCosts = ranking.today;
    evaluation.options = optionResults(basis, ranking);
    evaluation.verdict = verdictOf(basis, ranking);
    evaluation.matrix = matrixOf(scenario, workload.value_or(scenario.largestWorkload()));
    evaluation.reconciliation = reconcile(basis, ranking, evaluation.options, evaluation.matrix.lean);

    if (ranking.winner)
        evaluation.complianceCosts = complianceCostsOf(scenario, ranking.options[*ranking.winner].presentCost);

    evaluation.order.resize(ranking.options.size());
    std::iota(evaluation.order.begin(), evaluation.order.end(), 0);
    std::ranges::sort(evaluation.order, {}, [&](int o) {
        const Standing& standing = ranking.options[o];
        return std::tuple(o != ranking.winner, !standing.eligible(), standing.presentCost, o);
    });
    return evaluation;
}

Evaluation evaluateWithTiming(const Scenario& scenario, std::optional<int> workload, const StopRequest& stop)
{
    Evaluation evaluation = evaluate(scenario, workload);
    evaluation.betterSigning = betterSigning(scenario, stop);
    return evaluation;
}

} // namespace rackoner
