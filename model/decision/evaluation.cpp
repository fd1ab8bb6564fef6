#include "model/decision/evaluation.h"

#include "model/analysis/effort.h"
#include "model/analysis/sensitivity/sweep.h"

#include <numeric>
#include <tuple>

namespace rackoner {

namespace {

/// The first `count` rows.
std::vector<int> byRank(const Evaluation& evaluation, int count)
{
    std::vector<int> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::sort(rows, {}, [&](int row) {
        const Appraisal& appraisal = evaluation.options[row];
        return std::tuple(row != evaluation.verdict.winner, !appraisal.eligible(), appraisal.expectedCost, row);
    });
    return rows;
}

std::vector<ComplianceCost> complianceCostsOf(const Scenario& scenario, double expectedCost)
{
    const double required = sliderValue(scenario, Slider::Compliance, 0);
    std::vector<double> levels;
    if (required > 1)
        levels.push_back(required - 1);
    if (required > 0)
        levels.push_back(0);
    std::vector<ComplianceCost> costs;
    for (const SweepPoint& point : sweep(scenario, {Slider::Compliance, {}}, levels)) {
        if (const double least = point.costs[point.winner.value_or(0)]; point.winner && costsMore(expectedCost, least))
            costs.push_back({static_cast<ComplianceLevel>(point.at), expectedCost - least});
    }
    return costs;
}

} // namespace

std::vector<int> Evaluation::optionsByRank() const
{
    return byRank(*this, countOf(scenario.options));
}

Evaluation evaluatePlans(const Scenario& scenario, std::optional<int> workload)
{
    const Forecast forecast(scenario);
    const Ranking ranking = rank(forecast, searchEffortOf(scenario) > notableEffort ? Cores::All : Cores::One);

    Evaluation evaluation;
    evaluation.scenario = scenario;
    evaluation.today = forecast.today();
    for (int t = 0; t <= forecast.horizon(); ++t)
        evaluation.priceIndex.push_back(forecast.priceIndex()[t]);
    evaluation.options = optionResults(forecast, ranking);
    evaluation.verdict = verdictOf(forecast, ranking);
    evaluation.matrix = matrixOf(scenario, workload.value_or(scenario.largestWorkload()));
    evaluation.reconciliation = reconcile(forecast, ranking, evaluation.options, evaluation.matrix.lean);
    evaluation.order = byRank(evaluation, ranking.rowCount());
    std::erase_if(evaluation.order, [&](int row) { return repeatsAnother(row, forecast, ranking); });
    return evaluation;
}

Evaluation graded(Evaluation plans)
{
    const Ranking ranking{{plans.options.begin(), plans.options.end()}, plans.verdict.winner};
    addGrade(plans.verdict, Forecast(plans.scenario), ranking);
    if (ranking.winner)
        plans.complianceCosts = complianceCostsOf(plans.scenario, ranking.options[*ranking.winner].expectedCost);
    return plans;
}

Evaluation evaluate(const Scenario& scenario, std::optional<int> workload)
{
    return graded(evaluatePlans(scenario, workload));
}

Evaluation evaluateInFull(const Scenario& scenario, std::optional<int> workload, const StopRequest& stop)
{
    Evaluation evaluation = evaluate(scenario, workload);
    evaluation.secondLook = secondLookAt(scenario, stop);
    evaluation.verdict.refineChance(evaluation.secondLook.chance);
    return evaluation;
}

} // namespace rackoner
