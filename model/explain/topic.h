#pragma once

#include "model/costs/goodput/goodput.h"
#include "model/costs/ledger/account_lines.h"
#include "model/costs/ledger/charges.h"

namespace rackoner {

/// A number on the screen that can be explained.
struct Topic {
    enum class Kind {
        PresentCost,
        /// The same if the forecast is certain. The allowance is the difference.
        ExpectedCost,
        Allowance,
        PerUsefulHour,
        PerMillionTokens,
        Saving,
        ExpectedSaving,
        /// These three are against the row `against`, or else against today.
        Payback,
        PeakFunding,
        RateOfReturn,
        /// If the cash lasts, what is left of it.
        Runway,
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
        /// The step `from` of the bridge to an owned hour's cost, where 0 is its start.
        OwningStep,
        /// The cash from `from` to `to`, of `line` or of all. With `against`, by how much that row pays more.
        Cash,
        Upfront,
        /// These four are of `workload`, and the last two of `loss` or of all causes.
        Goodput,
        TimeBetweenFailures,
        LostHours,
        LostCost,
        /// The cash of `part`.
        Stack,
        Lead,
        Overlap,
        Setup,
        /// These two need a migration plan.
        Cutover,
        Transfer,
        Engineers,
        /// The present cost of `workload`.
        WorkloadCost,
        /// The first month's bills from the option `against` or from all, for what is `invoiced`.
        Invoice,
        /// These three are of the first order, and the last two of the time `from`.
        EffectivePrice,
        Payment,
        CostToLeave,
        /// The line `account` for the months `from` to `to`. With `against`, by how much that row's is higher.
        Account,
        /// The `loan` part at the time `from`.
        Loan,
        /// These three are of a negotiation, and the last two of the Lever `from`.
        WalkAwayPrice,
        LeverWorth,
        LeverInPrice,
        /// What a million tokens of `workload` add, by the Hosting `from`. For an API, that is `option`.
        AddedTokenCost,
    };

    Kind kind = Kind::PresentCost;
    int option = 0;
    int from = 0;
    int to = 0;
    std::optional<Line> line = {};
    CostGroup group = CostGroup::UsefulGpus;
    int workload = 0;
    std::optional<int> against = {};
    std::optional<Loss> loss = {};
    StackPart part = StackPart::Gpus;
    InvoicePart invoiced = InvoicePart::All;
    AccountLine account = AccountLine::Operating;
    LoanPart loan = LoanPart::Borrowed;
    /// In a table that compares variants of the scenario: which of them.
    std::optional<int> variant = {};

    bool operator==(const Topic&) const = default;
};

} // namespace rackoner
