#pragma once

#include "model/costs/ledger/cash_flow.h"

namespace rackoner {

template <Arithmetic N>
class Figures;

/// A plan's cost by line. The three slices add up to the GPUs line, and are never extra to it.
struct Breakdown {
    std::array<double, allLines.size()> lines{};
    double usefulGpus = 0;
    /// To failures, reruns and checkpoints.
    double lostGpus = 0;
    /// Spares included.
    double idleGpus = 0;

    double operator[](Line line) const { return lines[static_cast<size_t>(line)]; }
};

double costOf(CostGroup group, const Breakdown& breakdown);
/// The GPUs are without the goodput loss, and with idle capacity and spares.
double costOf(StackPart part, const Breakdown& breakdown);

/// For a bar whose length is the total: what comes back, such as credits, is taken from all other parts in proportion,
/// and so are the parts after the first `shown`.
template <typename Part, size_t count>
std::array<double, count> netCostsOf(const std::array<Part, count>& parts, const Breakdown& breakdown,
                                     size_t shown = count)
{
    std::array<double, count> costs{};
    double gross = 0;
    double net = 0;
    for (size_t i = 0; i < count; ++i) {
        const double cost = costOf(parts[i], breakdown);
        costs[i] = i < shown ? std::max(0.0, cost) : 0;
        gross += costs[i];
        net += cost;
    }
    for (double& cost : costs)
        cost = net > 0 ? cost * ratio(net, gross) : 0;
    return costs;
}

/// The first month after the cutover, campaigns aside, fully loaded.
struct MonthlyBill {
    double gpus = 0;
    /// The part of `gpus` that is owned hardware's loss of value.
    double wear = 0;
    double engineers = 0;
    double fixed = 0;
    double variable = 0;

    double total() const { return fixed + variable; }
    double fixedShare() const { return ratio(fixed, total()); }
};

/// Everything that is shown of one plan's money.
struct Statement : CashFlow {
    /// The part of each column that buys hardware or prepays rent.
    std::vector<double> ordered;
    double total = 0;
    Breakdown totals;
    Breakdown present;
    double committed = 0;
    /// On running contracts, where the plan signs no new one beside them.
    double underContract = 0;
    /// Paid at signature.
    double upfront = 0;
    double setupCost = 0;
    double owedPastHorizon = 0;
    MonthlyBill firstMonth;

    std::vector<double> cumulativeCash() const;
};

Statement statementOf(const Figures<double>& figures);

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
    return Number(t - 1) + smaller(Number(1), behind / gain);
}

/// When the option's cumulative cash is no longer above today's, and stays so. Nothing if that never happens.
std::optional<Payback> paybackOf(const Statement& option, const Statement& today);

} // namespace rackoner
