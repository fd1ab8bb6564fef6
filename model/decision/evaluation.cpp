#include "model/decision/evaluation.h"

#include <numeric>
#include <tuple>

namespace rackoner {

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
