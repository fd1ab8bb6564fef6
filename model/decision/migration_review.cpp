#include "model/decision/migration_review.h"

#include "model/analysis/fleet/plan_choices.h"
#include "model/ranking/search.h"

#include <numeric>

namespace rackoner {

MigrationReview reviewMigration(const Scenario& scenario, int option)
{
    const MigrationNeeds needs = needsOf(scenario, option);
    MigrationReview review{option, withMoveFixed(scenario, appraisalIn(scenario, option).decisions), needs,
                           planningLead(scenario, option, needs.hires() > 0)};
    if (!scenario.options[option].hasMigrationPlan)
        return review;
    review.timeline = timelineOf(review.chosen, option);
    review.setupParts = setupPartsOf<double>({&review.chosen}, option);
    for (const Overrun overrun : allOverruns)
        review.overruns.push_back(effectOf(overrun, scenario, option));
    return review;
}

std::optional<ScopeComparison> compareScopes(const Scenario& scenario, int option)
{
    if (!canChooseScope(scenario, option))
        return std::nullopt;
    Scenario whole = scenario;
    Scenario split = scenario;
    setScope(whole, option, Scope::Everything);
    setScope(split, option, Scope::OnlyTraining);
    ScopeComparison made{option, {evaluate(whole), evaluate(split)}};
    const OptionResult& result = made.scopes.back().options[option];

    Scenario unsynced = split;
    unsynced.options[option].weightSyncShare = unsynced.options[option].weightSyncTb = 0;
    made.syncCost = result.presentCost - appraisalIn(unsynced, option).presentCost;
    const double share = split.options[option].weightSyncShare;
    made.syncGpuHours = result.deals.front().role.syncsWeights
                            ? std::reduce(result.ownHours.begin(), result.ownHours.end()) * share / (1 + share)
                            : 0;
    return made;
}

std::optional<int> likeliestMove(const Evaluation& evaluation)
{
    std::vector<int> moves = evaluation.order;
    std::erase_if(moves, [&](int row) { return !evaluation.scenario.moves(row); });
    if (moves.empty())
        return std::nullopt;
    const auto planned =
        std::ranges::find_if(moves, [&](int o) { return evaluation.scenario.options[o].hasMigrationPlan; });
    return moves.front() == evaluation.verdict.winner || planned == moves.end() ? moves.front() : *planned;
}

} // namespace rackoner
