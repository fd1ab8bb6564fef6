#pragma once

#include "model/costs/charge.h"
#include "model/costs/terms.h"

#include <algorithm>
#include <cmath>

namespace rackoner {

/// An option's price for a GPU-hour or, if owned, a node, after its discount.
template <typename Terms>
typename Terms::Number netPriceOf(const Terms& terms, const Option& option)
{
    const auto listed = terms.input(option.isOwned() ? option.nodePrice : option.pricePerGpuHour);
    return option.discount == 0 && !Terms::mayChange
               ? listed
               : terms.named(Term::NetPrice, listed * (1 - terms.input(option.discount)));
}

/// What one tranche costs, and what comes back from it.
template <typename Terms>
class TranchePricing {
public:
    using Number = typename Terms::Number;

    TranchePricing(const Terms& terms, const Option& option, const Finance& finance, const Tranche& tranche,
                   Quantity nodes = Quantity::TrancheNodes)
        : m_terms(terms), m_option(option), m_finance(finance), m_tranche(tranche), m_nodes(nodes)
    {
    }

    int end() const { return m_tranche.start + m_option.termMonths; }

    /// The purchase price without extras, or the monthly rent.
    Number value() const
    {
        return m_terms.named(m_option.isOwned() ? Term::TrancheValue : Term::TrancheRent, valueAt(m_tranche.orderedAt));
    }

    /// What it binds the signer to: the purchase with its extras, or the whole term's rent.
    Number commitment() const
    {
        return m_option.isOwned() ? m_terms.named(Term::Purchase, value() * (1 + in(m_option.extrasShare)))
                                  : value() * m_terms.input(m_option.termMonths);
    }

    Number rentDue() const { return value() * (1 - in(m_option.prepayShare)); }
    Number rentPrepaid() const { return value() * in(m_option.prepayShare); }

    /// The rent that is still to be paid after time `t`.
    Number owedAfter(int t) const { return m_option.isOwned() || end() <= t ? Number(0) : rentDue() * monthsAfter(t); }

    /// What the hardware is sold for at time `t`.
    Number resaleAt(int t) const
    {
        using std::pow;
        const Number years =
            m_terms.quantity(Quantity::YearsInService, static_cast<double>(t - m_tranche.start) / monthsPerYear);
        return m_terms.named(Term::ResaleValue, value() * pow(1 - in(m_option.resaleDecline), years));
    }

    /// What owned hardware loses in value, spread evenly over its life.
    Number monthlyWear() const { return (commitment() - resaleAt(end())) / m_terms.input(m_option.termMonths); }

    /// The purchase, or the prepayment.
    Number dueOnOrder() const { return m_option.isOwned() ? commitment() : commitment() * in(m_option.prepayShare); }

    template <typename Books>
    void postOrder(Books& books) const
    {
        if (m_option.isOwned())
            books.add(Charge::Purchase, Place::Own, m_tranche.orderedAt, dueOnOrder());
        else
            books.add(Charge::Prepayment, Place::Own, m_tranche.orderedAt, dueOnOrder());
    }

    /// At the end of its term, or in the closing.
    template <typename Books>
    void postEnd(Books& books) const
    {
        using std::max;
        const int horizon = m_finance.horizonMonths;
        const auto close = [&](Charge charge, const Number& amount) { books.add(charge, Place::Own, horizon, amount); };
        if (m_option.isOwned() && end() < horizon) {
            books.add(Charge::Resale, Place::Own, end(), -resaleAt(end()));
        } else if (m_option.isOwned()) {
            close(Charge::ClosingResale, -resaleAt(horizon));
            if (!m_finance.workEnds)
                close(Charge::ClosingExtras, -(value() * in(m_option.extrasShare) * monthsAfter(horizon) /
                                               m_terms.input(m_option.termMonths)));
        } else if (end() > horizon && m_finance.workEnds) {
            close(Charge::ClosingRent, owedAfter(horizon));
        } else if (end() > horizon) {
            close(Charge::ClosingPrepayment, -(rentPrepaid() * monthsAfter(horizon)));
            // Rent above the market's is a debt. Rent below it is no credit, which would reward leasing unneeded GPUs.
            close(Charge::ClosingRent,
                  max(Number(0), value() - m_terms.named(Term::MarketRent, valueAt(horizon))) * monthsAfter(horizon));
        }
    }

private:
    Number in(const double& member) const { return m_terms.input(member); }
    Number monthsAfter(int t) const { return m_terms.quantity(Quantity::MonthsLeft, end() - t); }

    Number valueAt(int t) const
    {
        const Number nodes = m_terms.quantity(m_nodes, m_tranche.nodes, Place::Own, m_tranche.start);
        const Number units = m_option.isOwned() ? nodes : nodes * in(m_option.gpusPerNode) * hoursPerMonth;
        return t == 0 ? units * netPriceOf(m_terms, m_option)
                      : units * netPriceOf(m_terms, m_option) * m_terms.priceIndex(t);
    }

    const Terms& m_terms;
    const Option& m_option;
    const Finance& m_finance;
    Tranche m_tranche;
    Quantity m_nodes;
};

} // namespace rackoner
