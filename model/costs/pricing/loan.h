#pragma once

#include "model/costs/capacity/contract.h"
#include "model/costs/pricing/annuity.h"
#include "model/costs/pricing/books.h"

namespace rackoner {

/// A loan or a finance lease on one purchase, with level payments in arrears.
template <Arithmetic N>
class Loan {
public:
    /// A holding's loan is taken to have begun with its service life.
    Loan(const ForecastOf<N>& forecast, const Reading<N, Option>& offer, const Tranche<N>& tranche, const N& purchase)
        : m_forecast(forecast), m_offer(offer), m_tranche(tranche),
          m_start(tranche.isUnderway ? tranche.start : tranche.orderedAt),
          m_end(m_start + offer->loanMonths.value_or(offer->termMonths)),
          m_sum(ofLoan({QT_TRANSLATE_NOOP("Text", "Borrowed")}, purchase * offer(&Option::loanShare))),
          m_balloon(ofLoan({QT_TRANSLATE_NOOP("Text", "Final payment")}, m_sum * offer(&Option::loanBalloonShare))),
          m_rate(named({QT_TRANSLATE_NOOP("Text", "Monthly interest rate"), Unit::Share},
                       offer(&Option::loanRate) / monthsPerYear, offer)),
          m_repayment(ofLoan({QT_TRANSLATE_NOOP("Text", "Monthly payment, without the interest on the final one")},
                             (m_sum - m_balloon) /
                                 named({QT_TRANSLATE_NOOP("Text", "Months of the loan, discounted"), Unit::Months},
                                       annuityFactor(m_rate, N(m_end - m_start)), offer)))
    {
    }

    const N& sum() const { return m_sum; }
    N fee() const { return m_sum * m_offer(&Option::loanFeeShare); }
    /// The fee, and the interest until it is repaid or the hardware's life ends.
    N cost() const
    {
        const int last = std::min(m_end, m_tranche.end);
        const N payments = (m_repayment + m_balloon * m_rate) * N(last - m_start);
        return ofLoan({QT_TRANSLATE_NOOP("Text", "Interest and lenders’ fees")},
                      fee() + payments + (last < m_end ? owedAt(last) : m_balloon) - m_sum);
    }

    /// After the payment at time `t`.
    N owedAt(int t) const
    {
        if (t <= m_start || t >= m_end)
            return t < m_end ? m_sum : N(0);
        const N owed = m_balloon + m_repayment * annuityFactor(m_rate, N(m_end - t));
        const Name name{QT_TRANSLATE_NOOP("Text", "Still owed")};
        return t > m_forecast.horizon() ? ofLoan(name, owed)
                                        : named(name, owed, m_offer, FromMonth{m_tranche.start + 1}, InMonth{t});
    }

    /// With all that is left, if the hardware is sold then.
    N paidIn(int t) const
    {
        const N before = t > m_start ? owedAt(t - 1) : N(0);
        return before * (1 + m_rate) - (t > m_start && t < m_tranche.end ? owedAt(t) : N(0));
    }

    /// What is still owed when the hardware is `gone` is repaid then.
    void post(Books<N>& books, int gone) const
    {
        if (!m_tranche.isUnderway) {
            books.once(m_start, charges::loanPaidOut, -m_sum);
            books.once(m_start, charges::loanFee, fee());
        }
        books.once(gone, gone < m_forecast.horizon() ? charges::loanSettled : charges::closingLoan, owedAt(gone));
        const Months months{std::max(m_start, 0) + 1, std::min(m_end, gone)};
        if (months.isEmpty())
            return;
        const Arena::Scope scope(months);
        const Series<N> owed = Series<N>::of({months.first - 1, months.last}, [this](int t) { return owedAt(t); });
        const Series<N> before = owed.delayed();
        books.during(months, charges::loanInterest, before * m_rate);
        books.during(months, charges::loanRepayment, before - owed);
        if (m_forecast.finance()->borrowingRate)
            books.once(0, charges::loanPremium, premium(before, months));
    }

private:
    N ofLoan(const Name& name, const N& value) const
    {
        return named(name, value, m_offer, FromMonth{m_tranche.start + 1});
    }

    /// All of its flows but the fee, discounted at the borrowing rate after tax, come to this.
    N premium(const Series<N>& owed, Months months) const
    {
        const Reading<N, Finance> finance = m_forecast.finance();
        const N kept = m_forecast.isTaxed() ? 1 - finance(&Finance::taxRate) : N(1);
        const N market = monthlyBorrowingRate(finance);
        const N afterTax =
            named({QT_TRANSLATE_NOOP("Text", "Monthly borrowing rate, after tax"), Unit::Share}, market * kept);
        const Series<N> discounted =
            named({QT_TRANSLATE_NOOP("Text", "Owed, discounted at the borrowing rate")},
                  Series<N>::of(months, [&](int t) { return owed[t] / power(1 + afterTax, N(t)); }), m_offer,
                  FromMonth{m_tranche.start + 1});
        N sum = 0;
        for (int t = months.first; t <= months.last; ++t)
            sum = sum + discounted[t];
        return (m_rate - market) * kept * ofLoan({QT_TRANSLATE_NOOP("Text", "Owed in all months, discounted")}, sum);
    }

    const ForecastOf<N>& m_forecast;
    const Reading<N, Option> m_offer;
    const Tranche<N>& m_tranche;
    const int m_start;
    const int m_end;
    const N m_sum;
    const N m_balloon;
    const N m_rate;
    const N m_repayment;
};

} // namespace rackoner
