#pragma once

#include "model/costs/capacity/contract.h"
#include "model/costs/pricing/annuity.h"
#include "model/costs/pricing/books.h"

namespace rackoner {

/// Puts GPUs that are delivered together on the balance sheet, and takes their rent out of the operating cost.
template <Arithmetic N, typename Terms>
class Lease {
public:
    /// They are delivered at `start`, and `tranche` has their full rent.
    Lease(const Terms& terms, const Tranche<N>& tranche, int start)
        : m_terms(terms), m_tranche(tranche), m_start(start), m_finance(terms.forecast.finance()),
          m_rate(m_finance->borrowingRate ? monthlyBorrowingRate(m_finance) : monthlyDiscountRate(m_finance)),
          m_isOneCost(m_finance->leaseStandard == LeaseStandard::Asc842),
          m_level(named({m_isOneCost ? QT_TRANSLATE_NOOP("Text", "Level lease cost")
                                     : QT_TRANSLATE_NOOP("Text", "Depreciation of the right of use")},
                        (m_isOneCost ? terms.rentAfter(start, tranche)
                                     : liabilityAt(start) + terms.prepaidAfter(start, tranche)) /
                            N(tranche.end - start),
                        terms.offer, FromMonth{start + 1}))
    {
    }

    /// `opening` takes what is on the books before month 1.
    void post(Books<N>& books, Books<N>& opening, int gone) const
    {
        const int first = std::max(m_start, 0);
        const bool isOpen = m_tranche.isUnderway && m_start <= 0;
        if (first >= gone && !isOpen)
            return;
        Books<N>& atStart = isOpen ? opening : books;
        atStart.once(first, charges::leaseRecognized, liabilityAt(first));
        atStart.once(first, charges::prepaymentIntoLease, m_terms.prepaidAfter(first, m_tranche));
        if (m_start < 0)
            opening.once(0, charges::leaseWrittenOff, usedUpAt(0));

        const Months months{first + 1, gone};
        const Arena::Scope scope(months);
        const Series<N> interest = Series<N>::of(months, [this](int t) { return liabilityAt(t - 1) * m_rate; });
        books.during(months, charges::leasePaid,
                     Series<N>::of(months, [this](int t) { return m_terms.paidIn(t, m_tranche); }));
        books.during(months, charges::leasePrepaid, m_terms.prepaidIn(months, m_tranche));
        books.during(months, m_isOneCost ? charges::leaseCostInterest : charges::leaseInterest, interest);
        books.during(months, m_isOneCost ? charges::leaseCostWear : charges::leaseDepreciation,
                     m_isOneCost ? Series<N>(m_level) - interest : Series<N>(m_level));
        if (gone == m_tranche.end)
            return;
        books.once(gone, charges::leaseRecognized, -liabilityAt(gone));
        books.once(gone, charges::prepaymentIntoLease, -m_terms.prepaidAfter(gone, m_tranche));
        books.once(gone, charges::leaseWrittenOff, -usedUpAt(gone));
    }

private:
    N liabilityAt(int t) const
    {
        N sum = 0;
        m_terms.forEachStep(t, m_tranche, [&](int from, int to) {
            sum = sum +
                  m_terms.paidIn(to, m_tranche) * annuityFactor(m_rate, N(to - from)) / power(1 + m_rate, N(from - t));
        });
        const Name name{QT_TRANSLATE_NOOP("Text", "Rent still to pay, discounted")};
        const FromMonth tranche{m_start + 1};
        return t < 0 ? named(name, sum, m_terms.offer, tranche) : named(name, sum, m_terms.offer, tranche, InMonth{t});
    }

    /// By how much the liability and the prepayment together exceed the right of use.
    N usedUpAt(int t) const
    {
        const N left = m_level * monthsAfter(t, m_tranche, m_terms.offer);
        return m_isOneCost ? m_terms.rentAfter(t, m_tranche) - left
                           : liabilityAt(t) + m_terms.prepaidAfter(t, m_tranche) - left;
    }

    const Terms& m_terms;
    const Tranche<N>& m_tranche;
    const int m_start;
    const Reading<N, Finance> m_finance;
    const N m_rate;
    const bool m_isOneCost;
    const N m_level;
};

} // namespace rackoner
