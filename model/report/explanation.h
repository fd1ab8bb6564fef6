#pragma once

#include "model/decision/evaluation.h"
#include "model/report/formula.h"

namespace rackoner {

/// A number on the screen that can be explained.
struct Topic {
    enum class Kind {
        PresentCost,
        PerUsefulHour,
        PerMillionTokens,
        Saving,
        SavingInTerm,
        Payback,
        Committed,
        OwedPastHorizon,
        /// The first month on the option, fully loaded.
        MonthlyCost,
        /// The part of that which does not depend on use.
        FixedShare,
        /// The GPUs that are bought at signature.
        Capacity,
        /// The present cost of `group`, less that on the option `against` if there is one.
        Group,
        /// The step `from` of the walk to an owned hour's cost, where 0 is its start.
        OwningStep,
        /// The cash from `from` to `to`, of `line` or of all.
        Cash,
    };

    Kind kind = Kind::PresentCost;
    int option = 0;
    int from = 0;
    int to = 0;
    std::optional<Line> line = {};
    CostGroup group = CostGroup::UsefulGpus;
    int workload = 0;
    std::optional<int> against = {};

    bool operator==(const Topic&) const = default;
};

/// Runs the engine's own pricing again, in formulas. The result has a name, and refers to the evaluation's scenario.
Formula explain(const Evaluation& evaluation, const Topic& topic);

Ledger ledgerOf(const Evaluation& evaluation, int option);

} // namespace rackoner
