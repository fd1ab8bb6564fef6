#pragma once

#include "model/base/small_list.h"
#include "model/costs/demand/forecast.h"
#include "model/costs/ledger/charges.h"

#include <vector>

namespace rackoner {

/// Which of a plan's uses a row is for: its own, or today's while they are still paid for.
enum class Stage { Settled, UntilCutover, Overlap };

enum class InvoicePart { All, Gpus, Rest };

/// All of a row but its amounts.
struct Entry {
    const Charge* charge = nullptr;
    int option = 0;
    Stage stage = Stage::Settled;
    Months months;

    Billing billing() const { return charge->billing; }
    bool isCash() const { return billing() != Billing::UsedUp && billing() != Billing::Memo; }
    /// Part of what it costs to keep the plan going for a month, paid earlier or not.
    bool isRunning() const { return stage == Stage::Settled && billing() <= Billing::UsedUp; }
    /// A provider, a landlord or a utility sends a monthly bill for it.
    bool isInvoiced() const
    {
        return isRunning() && isCash() && traitsOf(line()).group != CostGroup::People && line() != Line::Compliance &&
               line() != Line::Extras;
    }
    Line line() const
    {
        return stage == Stage::Settled ? charge->line : stage == Stage::Overlap ? Line::Setup : Line::UntilCutover;
    }
    Account account() const { return stage == Stage::Settled ? charge->account : Account::Moving; }
};

/// One charge of one option, over some months.
template <Arithmetic N>
struct Row : Entry {
    Series<N> amounts;
};

/// All the money of a plan. Every figure is a fold over its rows.
template <Arithmetic N>
using Ledger = SmallList<Row<N>, 48>;

/// The sum of the amounts in those months of the rows that `counts` accepts, each times its month's weight.
/// Expressions have their own, which sorts the rows by line.
template <Arithmetic N, typename Counts>
N totalOf(const ForecastOf<N>&, const Ledger<N>& ledger, Months months, const Series<N>& weights,
          Counts counts) requires(!Traced<N>)
{
    typename Series<N>::Weigher weigher(weights);
    N sum = 0;
    for (const Row<N>& row : ledger) {
        if (const Months counted = row.months & months; counts(row) && !counted.isEmpty())
            sum = sum + weigher.sumOf(row.amounts, counted);
    }
    return sum;
}

/// For each t from 0 to the horizon. The last includes the closing.
template <Arithmetic N>
std::vector<N> cashColumns(const Ledger<N>& ledger, int horizon)
{
    std::vector<N> cash(horizon + 1, N(0));
    for (const Row<N>& row : ledger) {
        if (row.isCash())
            row.amounts.addTo(cash.data(), row.months);
    }
    return cash;
}

/// For each of the scope's months, the sum of the rows that `counts` accepts.
template <Arithmetic N, typename Counts>
Series<N> monthlyTotalOf(std::span<const Row<N>> rows, Counts counts)
{
    const Months months = Arena::months();
    Series<N> sum;
    for (const Row<N>& row : rows) {
        if (!counts(row) || (row.months & months).isEmpty())
            continue;
        const auto amountAt = [&](int t) { return row.months.contains(t) ? row.amounts[t] : N(0); };
        sum = sum + (row.months.contains(months) ? row.amounts : Series<N>::of(months, amountAt));
    }
    return sum.within(months);
}

} // namespace rackoner
