#pragma once

#include "model/analysis/migration/plan_edits.h"
#include "model/costs/migration/setup_cost.h"
#include "model/decision/evaluation.h"

namespace rackoner {

/// All that is shown of the move to one option that is not today's.
struct MigrationReview {
    int option = 0;
    /// With the work that moves and the month of signature typed, as the search has chosen them.
    Scenario chosen;
    MigrationNeeds needs;
    PlanningLead planning;
    /// This and the next two only with a migration plan.
    std::optional<Timeline> timeline = {};
    SetupParts<double> setupParts{};
    std::vector<OverrunEffect> overruns = {};

    int signedAt() const { return chosen.options[option].signatureMonth.value_or(0); }
};

MigrationReview reviewMigration(const Scenario& scenario, int option);

/// Moving everything, against moving only training.
struct ScopeComparison {
    int option = 0;
    /// In the order of Scope.
    std::array<Evaluation, 2> scopes;
    /// Of the split: the present cost that syncing weights adds, and the GPU-hours that it takes in the first month.
    double syncCost = 0;
    double syncGpuHours = 0;
};

std::optional<ScopeComparison> compareScopes(const Scenario& scenario, int option);

/// The option whose move is most worth planning: the winner, or else the best one with a plan, or else the best.
/// Nothing if there is only today's.
std::optional<int> likeliestMove(const Evaluation& evaluation);

} // namespace rackoner
