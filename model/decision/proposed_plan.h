#pragma once

#include "model/decision/evaluation.h"

namespace rackoner {

/// The row that the board paper proposes. Nothing if no plan is eligible.
/// Throws Error if the planner's own choice is gone or excluded.
std::optional<int> proposedRow(const Evaluation& evaluation);

/// Throws Error if that is not the verdict, and no reason is given.
void requireReason(const Evaluation& evaluation);

/// Of the budget that a resolution sets for a plan that signs no contract. Otherwise 0.
int budgetMonths(const Evaluation& evaluation, int row);

/// What a resolution has to allow for a plan.
struct Authority {
    /// Of a budget. If 0, the sum is what the plan commits, with no fall in prices until it is signed.
    int months = 0;
    double sum = 0;
    /// With the contingency, and rounded up to three digits.
    double limit = 0;
};

Authority authorityFor(const Evaluation& evaluation, int row);

/// Giving up a first order after a year, or halfway if that is sooner.
struct WayOut {
    int option = 0;
    int month = 0;
    /// On top of what has been paid. Selling hardware makes it negative.
    double cost = 0;
};

/// One for each contract or purchase that the plan signs.
std::vector<WayOut> waysOut(const Evaluation& evaluation, int row);

} // namespace rackoner
