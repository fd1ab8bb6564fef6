#pragma once

#include "model/costs/pricing.h"

#include <vector>

namespace rackoner {

/// An option's cost by line. The three slices add up to the GPUs line, and are never extra to it.
struct Breakdown {
    std::array<double, allLines.size()> lines{};
    double usefulGpus = 0;
    /// To failures, reruns and checkpoints.
    double lostGpus = 0;
    /// Spares included.
    double idleGpus = 0;

    double operator[](Line line) const { return lines[static_cast<size_t>(line)]; }
};

/// The first month on an option. Prepaid rent counts, and owned hardware's loss of value spread over its life.
struct MonthlyBill {
    double gpus = 0;
    /// The part of `gpus` that is owned hardware's loss of value.
    double wear = 0;
    /// The part of `gpus` that is paid to other options.
    double gpusElsewhere = 0;
    double engineers = 0;
    double fixed = 0;
    double variable = 0;

    double total() const { return fixed + variable; }
    double fixedShare() const { return total() > 0 ? fixed / total() : 0; }
};

/// The dedicated GPU-hours of all months and what they cost, each discounted.
struct CapacityUse {
    double cost = 0;
    double hoursPaidFor = 0;
    double hoursRun = 0;
    double hoursUseful = 0;
};

/// Everything that is shown of one option's money.
struct Statement {
    /// For each t from 0 to the horizon. The last includes the closing.
    std::vector<double> cash;
    /// The part of each column that pays for an order placed at that time.
    std::vector<double> orders;
    double closing = 0;
    double total = 0;
    Breakdown totals;
    Breakdown present;
    double committed = 0;
    /// Paid at signature.
    double upfront = 0;
    double setupCost = 0;
    double owedPastHorizon = 0;
    MonthlyBill firstMonth;
    CapacityUse capacity;

    std::vector<double> cumulativeCash() const;
};

Statement statementOf(const PlainTerms& terms, const Placement& placement, const Plan& plan);

/// For each t, the cash of each line.
using Ledger = std::vector<std::array<double, allLines.size()>>;
Ledger ledgerOf(const PlainTerms& terms, const Placement& placement, const Plan& plan);

struct Payback {
    double months = 0;
    /// The option is still behind until the closing returns resale or prepayment.
    bool onlyWithClosing = false;
    /// The column in which it catches up for good. 0 if it is never behind.
    int column = 0;
};

/// For an option that is `behind` before column `t`, and gains `gain` in it.
template <typename Number>
Number monthsToCatchUp(int t, const Number& behind, const Number& gain)
{
    using std::min;
    return Number(t - 1) + min(Number(1), behind / gain);
}

/// When the option's cumulative cash is no longer above today's, and stays so. Nothing if that never happens.
std::optional<Payback> paybackOf(const Statement& option, const Statement& today);

/// Today's cash minus the option's, up to time `t`. Orders placed at `t` pay for later months, and are left out.
double savingUntil(int t, const Statement& option, const Statement& today);

} // namespace rackoner
