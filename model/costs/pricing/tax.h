#pragma once

#include "model/costs/pricing/books.h"

namespace rackoner {

/// The share of a purchase that has not been deducted yet, by the hardware's months in service. Each year's share is
/// spread evenly over that year of service.
template <Arithmetic N>
class TaxValue {
public:
    explicit TaxValue(const Reading<N, Option>& offer)
        : m_offer(offer), m_life(offer->taxLifeMonths ? offer(&Option::taxLifeMonths) : offer(&Option::termMonths))
    {
    }

    /// Ask for ages in rising order.
    N shareAt(int age)
    {
        if (age <= 0)
            return 1;
        switch (m_offer->taxDepreciation) {
        case TaxDepreciation::Immediate:
            return 0;
        case TaxDepreciation::Straight:
            return larger(N(0), 1 - N(age) / m_life);
        case TaxDepreciation::Declining:
        case TaxDepreciation::Macrs5:
            break;
        }
        for (; age > m_passed + monthsPerYear; m_passed += monthsPerYear)
            m_left = named({QT_TRANSLATE_NOOP("Text", "Share left after year %1"), Unit::Share},
                           shareAfter(monthsPerYear), m_passed / monthsPerYear + 1, m_offer);
        return shareAfter(age - m_passed);
    }

private:
    /// A declining balance falls at twice the even rate, until spreading the rest evenly is quicker.
    N shareAfter(int months) const
    {
        if (m_offer->taxDepreciation == TaxDepreciation::Declining)
            return m_left * larger(N(0), 1 - N(months) * larger(2 / m_life, 1 / larger(N(1), m_life - m_passed)));
        // IRS Publication 946, table A-1.
        constexpr std::array macrs{0.2, 0.32, 0.192, 0.1152, 0.1152, 0.0576};
        const int year = m_passed / monthsPerYear;
        return year < countOf(macrs) ? m_left - N(macrs[year] * months / monthsPerYear) : N(0);
    }

    const Reading<N, Option> m_offer;
    const N m_life;
    /// In whole years of service, and the share that they left.
    int m_passed = 0;
    N m_left = 1;
};

/// Each deduction saves tax in its own month, or in the first with a profit. Post it after all else.
template <Arithmetic N>
void postTax(const ForecastOf<N>& forecast, int payer, Ledger<N>& ledger)
{
    const int horizon = forecast.horizon();
    const int from = forecast.finance()->taxFromMonth;
    const N rate = forecast.finance()(&Finance::taxRate);
    // The accounts put each kind in its own period, and present cost leaves out the last.
    constexpr std::array kinds{&charges::tax, &charges::taxOnSingleSums, &charges::closingTax, &charges::taxOnInterest};
    const auto kindOf = [horizon](const Entry& row) {
        return row.charge == &charges::loanInterest ? 3 : row.isClosing(horizon) ? 2 : row.isAhead() ? 1 : 0;
    };
    std::array<std::vector<N>, kinds.size()> deductions;
    for (const Row<N>& row : std::as_const(ledger)) {
        if (!row.isDeductible())
            continue;
        std::vector<N>& sums = deductions[kindOf(row)];
        sums.resize(horizon + 1, N(0));
        if constexpr (Traced<N>) {
            for (int t = row.months.first; t <= row.months.last; ++t) {
                if (!isNothing(row.amounts[t]))
                    sums[t] = sums[t] +
                              named({row.charge->name.label}, row.amounts[t], forecast.offer(row.option), InMonth{t});
            }
        } else {
            row.amounts.addTo(sums.data(), row.months);
        }
    }

    const Months months{std::max(1, from), horizon};
    const Arena::Scope scope(months);
    Books<N> books(forecast, ledger, payer);
    for (size_t kind = 0; kind < kinds.size(); ++kind) {
        const Charge& charge = *kinds[kind];
        const std::vector<N>& sums = deductions[kind];
        const auto deductedIn = [&](int t) {
            return isNothing(sums[t]) ? N(0) : named({QT_TRANSLATE_NOOP("Text", "Deductible")}, sums[t], InMonth{t});
        };
        if (sums.empty())
            continue;
        N carried = 0;
        for (int t = 0; t < from; ++t)
            carried = carried + deductedIn(t);
        if (!isNothing(carried))
            books.once(from, charge.billing == Billing::Due ? charge : charges::tax,
                       -(rate * named({QT_TRANSLATE_NOOP("Text", "Deductions carried forward")}, carried)));
        if (charge.billing == Billing::Due) {
            books.monthly(charge, -(Series<N>::of(months, deductedIn) * rate));
            continue;
        }
        for (int t = from; t <= horizon; ++t)
            books.once(t, charge, -(deductedIn(t) * rate));
    }
}

} // namespace rackoner
