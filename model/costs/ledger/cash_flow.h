#pragma once

#include "model/costs/ledger/ledger.h"

namespace rackoner {

/// A ledger's cash by time alone.
struct CashFlow {
    CashFlow() = default;
    CashFlow(const Ledger<double>& ledger, int horizon);

    /// The most that is paid in twelve consecutive columns, or in all if there are fewer. The closing does not count.
    double dearestYear() const;
    /// When the cash on hand runs out, in months. Nothing if it lasts to the horizon, or is not known.
    std::optional<double> runway(const Finance& finance) const;
    /// The column in which that happens.
    std::optional<int> runsOutIn(const Finance& finance) const;

    /// For each t from 0 to the horizon. The last includes the closing.
    std::vector<double> cash;
    /// The part of each column that pays for an order placed at that time.
    std::vector<double> orders;
    double closing = 0;
};

/// With `left` in the bank before month `t`, which takes `spent` apart from orders. An order is paid at the month's
/// end.
template <Arithmetic N>
N monthsUntilEmpty(int t, const N& left, const N& spent)
{
    return t == 0 ? N(0) : N(t - 1) + ifAbove(spent, left, ratio(left, spent), N(1));
}

/// For each t, the cash of each line.
using CashByLine = std::vector<std::array<double, allLines.size()>>;
CashByLine cashByLine(const Ledger<double>& ledger, int horizon);

} // namespace rackoner
