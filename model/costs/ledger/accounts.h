#pragma once

#include "model/costs/ledger/account_lines.h"
#include "model/costs/ledger/figures.h"

namespace rackoner {

/// A plan's figures, with what only its accounts have. A period is in the months of `Entry::monthOf`.
template <Arithmetic N>
class Accounts : public Figures<N> {
public:
    Accounts(const ForecastOf<N>& forecast, int row, const Decisions& decisions) : Figures<N>(forecast, row, decisions)
    {
        this->costing.addAccruals(this->costs);
    }

    /// What the period adds to it or, for a balance, what it holds at the period's end.
    N line(AccountLine which, Months period) const
    {
        const int horizon = this->forecast().horizon();
        if (which == AccountLine::Commitments)
            return period.last > horizon ? N(0) : this->costing.rentToPayAfter(period.last, this->costs);
        return sumOf(
            {isBalance(which) ? 0 : std::max(1, period.first), period.last},
            [which](const Entry& row) { return signIn(which, *row.charge); },
            [horizon](const Entry& row) { return row.monthOf(row.months.first, horizon); });
    }

    /// Of all its loans, at time `t`.
    N loans(LoanPart part, int t) const
    {
        return sumOf(
            {part == LoanPart::Owed ? 0 : t, t}, [part](const Entry& row) { return signIn(part, *row.charge); },
            [](const Entry& row) { return row.months.first; });
    }

private:
    /// `placeOf` says where a row of a single time belongs.
    template <typename SignOf, typename PlaceOf>
    N sumOf(Months period, SignOf signOf, PlaceOf placeOf) const
    {
        Ledger<N> rows;
        for (Row<N> row : this->ledger()) {
            const int sign = signOf(row);
            const bool isSingle = row.months.first == row.months.last;
            const bool isWithin = !isSingle || period.contains(placeOf(row));
            row.months = isSingle ? row.months : row.months & period;
            if (sign == 0 || !isWithin || row.months.isEmpty())
                continue;
            const Arena::Scope scope(m_scratch, row.months);
            row.amounts = sign < 0 ? -row.amounts : row.amounts;
            rows.push_back(row);
        }
        return totalOf(this->forecast(), rows, {}, Series<N>(1), [](const Entry&) { return true; });
    }

    mutable Arena m_scratch;
};

} // namespace rackoner
