#pragma once

#include "model/base/small_list.h"
#include "model/costs/demand/forecast.h"
#include "model/costs/ledger/charges.h"

#include <vector>

namespace rackoner {

/// Which of a plan's uses a row is for: its own, or today's while they are still paid for. An opening row only says
/// what is on the balance sheet before month 1.
enum class Stage { Settled, UntilCutover, Overlap, Opening };

enum class InvoicePart { All, Gpus, Rest };

/// All of a row but its amounts.
struct Entry {
    const Charge* charge = nullptr;
    int option = 0;
    Stage stage = Stage::Settled;
    Months months;

    Billing billing() const { return charge->billing; }
    bool isCash() const { return charge->credit == Book::Cash; }
    /// What the present cost counts. For a loan's flows, that has their worth at the borrowing rate.
    bool isCost() const
    {
        if (charge->account < Account::Financing)
            return isCash();
        return charge == &charges::loanFee || billing() == Billing::Valued ||
               (charge->debit == Book::Tax && charge != &charges::taxOnInterest);
    }
    /// From the profit on which tax is paid. A sale is a negative deduction.
    bool isDeductible() const { return charge->debit >= Book::Deductions && charge->debit <= Book::Interest; }
    /// It falls at the start of the month after its time, as an order does.
    bool isAhead() const
    {
        return billing() == Billing::Order || billing() == Billing::Disposal || billing() == Billing::Booked;
    }
    bool isClosing(int horizon) const
    {
        return billing() == Billing::Closing || (billing() == Billing::Booked && months.first == horizon);
    }
    /// The month whose budget and accounts have its amount of time `t`: 0 before the first, and one past the horizon
    /// for the closing.
    int monthOf(int t, int horizon) const
    {
        if (stage == Stage::Opening || isClosing(horizon))
            return stage == Stage::Opening ? 0 : horizon + 1;
        return std::min(isAhead() ? t + 1 : t, horizon);
    }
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
        return stage == Stage::Overlap ? Line::Setup : stage == Stage::UntilCutover ? Line::UntilCutover : charge->line;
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
std::vector<N> columnsOf(const Ledger<N>& ledger, int horizon, bool (Entry::*counts)() const = &Entry::isCash)
{
    std::vector<N> cash(horizon + 1, N(0));
    for (const Row<N>& row : ledger) {
        if ((row.*counts)())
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
    // Rows of one shape add up without a pass over the months.
    Series<N> alike;
    for (const Row<N>& row : rows) {
        if (!counts(row) || (row.months & months).isEmpty())
            continue;
        const auto amountAt = [&](int t) { return row.months.contains(t) ? row.amounts[t] : N(0); };
        const Series<N> amounts = row.months.contains(months) ? row.amounts : Series<N>::of(months, amountAt);
        if (!amounts.hasShapeOf(alike))
            sum = sum + std::exchange(alike, Series<N>());
        alike = alike + amounts;
    }
    return (sum + alike).within(months);
}

} // namespace rackoner
