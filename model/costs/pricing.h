#pragma once

#include "model/costs/charge.h"
#include "model/costs/plan.h"

#include <algorithm>
#include <cmath>

namespace rackoner {

/// Prices in plain doubles. Pricing reads every number through such an object, so that the same code can also run
/// on numbers that remember where they came from.
class PlainTerms {
public:
    using Number = double;

    /// `todayRunning` is what today's option costs to keep going, by month. Today itself does not read it.
    PlainTerms(const Basis& basis, const Columns& todayRunning) : m_basis(basis), m_todayRunning(todayRunning) {}

    /// A member of the scenario.
    static Number input(const double& member) { return member; }
    Number priceIndex(int t) const { return m_basis.priceIndex()[t]; }
    Number inflation(int month) const { return m_basis.inflation()[month]; }
    Number todayRunning(int month) const { return m_todayRunning[month]; }

private:
    const Basis& m_basis;
    const Columns& m_todayRunning;
};

/// States each charge once. `Books` takes them, through add(Charge, Place, t, amount).
template <typename Terms>
class Pricing {
public:
    using Number = typename Terms::Number;

    Pricing(const Terms& terms, const Placement& placement, const Plan& plan)
        : m_terms(terms), m_placement(placement), m_plan(plan), m_option(placement.option()),
          m_finance(placement.basis().scenario().finance), m_engineerMonth(in(m_finance.costPerFte) / monthsPerYear)
    {
    }

    template <typename Books>
    void post(Books& books) const
    {
        postMove(books);
        for (const Tranche& tranche : m_plan.tranches) {
            if (m_option.isOwned())
                postPurchase(books, tranche);
            else
                postLease(books, tranche);
        }
        Number inService(0);
        int nextReview = m_placement.lead();
        for (int month = m_placement.lead() + 1; month <= m_finance.horizonMonths; ++month) {
            if (month == nextReview + 1 && m_option.isDedicated()) {
                inService = valueInService(month);
                nextReview += m_option.reviewPeriod();
            }
            postCapacity(books, month, inService);
            postUse<Place::Own>(books, month);
            postUse<Place::Second>(books, month);
            postUse<Place::Fallback>(books, month);
            postOverheads(books, month);
        }
    }

    /// What a tranche binds the signer to: the purchase with its extras, or the whole term's rent.
    Number commitment(const Tranche& tranche) const
    {
        return value(tranche) * (m_option.isOwned() ? 1 + in(m_option.extrasShare) : Number(m_option.termMonths));
    }

    /// The rent that a tranche still has to be paid after the horizon.
    Number owedPastHorizon(const Tranche& tranche) const
    {
        if (m_option.isOwned())
            return Number(0);
        return value(tranche) * (1 - in(m_option.prepayShare)) * std::max(0, monthsLeft(tranche));
    }

    /// What owned hardware is sold for after so many months.
    Number resale(const Tranche& tranche, int monthsInService) const
    {
        using std::pow;
        return value(tranche) *
               pow(1 - in(m_option.resaleDecline), static_cast<double>(monthsInService) / monthsPerYear);
    }

    Number engineers(int month) const
    {
        using std::max;
        if (!m_option.gpusPerFte)
            return in(m_option.minFte);
        return max(in(m_option.minFte), gpusRun(m_placement, m_plan, month) / in(*m_option.gpusPerFte));
    }

private:
    Number in(const double& member) const { return m_terms.input(member); }
    int monthsLeft(const Tranche& tranche) const
    {
        return tranche.start + m_option.termMonths - m_finance.horizonMonths;
    }

    /// A tranche's purchase price without extras, or its monthly rent, if it were ordered at `t`.
    Number valueAt(const Tranche& tranche, int t) const
    {
        if (m_option.isOwned())
            return tranche.nodes * in(m_option.nodePrice) * m_terms.priceIndex(t);
        return tranche.nodes * m_option.gpusPerNode * hoursPerMonth * in(m_option.pricePerGpuHour) *
               m_terms.priceIndex(t);
    }

    Number value(const Tranche& tranche) const { return valueAt(tranche, tranche.orderedAt); }

    Number valueInService(int month) const
    {
        Number sum(0);
        for (const Tranche& tranche : m_plan.tranches) {
            if (month > tranche.start && month <= tranche.start + m_option.termMonths)
                sum = sum + value(tranche);
        }
        return sum;
    }

    template <typename Books>
    void postMove(Books& books) const
    {
        if (!m_placement.moves())
            return;
        books.add(Charge::SetupCost, Place::Own, 0, in(m_option.setupCost));
        const int lead = m_placement.lead();
        for (int month = 1; month <= std::min(lead + m_placement.overlap(), m_finance.horizonMonths); ++month)
            books.add(month <= lead ? Charge::UntilCutover : Charge::Overlap, Place::Own, month,
                      m_terms.todayRunning(month));
    }

    template <typename Books>
    void postPurchase(Books& books, const Tranche& tranche) const
    {
        const int term = m_option.termMonths;
        const int horizon = m_finance.horizonMonths;
        const int left = monthsLeft(tranche);
        books.add(Charge::Purchase, Place::Own, tranche.orderedAt, commitment(tranche));
        if (left < 0) {
            books.add(Charge::Resale, Place::Own, tranche.start + term, -resale(tranche, term));
            return;
        }
        books.add(Charge::ClosingResale, Place::Own, horizon, -resale(tranche, term - left));
        if (!m_finance.workEnds)
            books.add(Charge::ClosingExtras, Place::Own, horizon,
                      -(value(tranche) * in(m_option.extrasShare) * left / term));
    }

    template <typename Books>
    void postLease(Books& books, const Tranche& tranche) const
    {
        using std::max;
        const int horizon = m_finance.horizonMonths;
        const int left = monthsLeft(tranche);
        books.add(Charge::Prepayment, Place::Own, tranche.orderedAt, commitment(tranche) * in(m_option.prepayShare));
        if (left <= 0)
            return;
        if (m_finance.workEnds) {
            books.add(Charge::ClosingRent, Place::Own, horizon, owedPastHorizon(tranche));
            return;
        }
        books.add(Charge::ClosingPrepayment, Place::Own, horizon, -(value(tranche) * in(m_option.prepayShare) * left));
        // Rent above the market's is a debt. Rent below it is no credit, which would reward leasing unneeded GPUs.
        books.add(Charge::ClosingRent, Place::Own, horizon,
                  max(Number(0), value(tranche) - valueAt(tranche, horizon)) * left);
    }

    template <typename Books>
    void postCapacity(Books& books, int month, const Number& inService) const
    {
        Number supported = in(m_option.networkPerMonth) + in(m_option.controlPlanePerMonth);
        if (m_option.isOwned()) {
            postHosting(books, month);
            books.add(Charge::Maintenance, Place::Own, month, inService * in(m_option.maintenanceRate) / monthsPerYear);
        } else if (m_option.isDedicated()) {
            books.add(Charge::Rent, Place::Own, month, inService * (1 - in(m_option.prepayShare)));
            books.add(Charge::PrepaidRentUsed, Place::Own, month, inService * in(m_option.prepayShare));
            supported = supported + inService;
        }
        books.add(Charge::NetworkFee, Place::Own, month, in(m_option.networkPerMonth));
        books.add(Charge::ControlPlane, Place::Own, month, in(m_option.controlPlanePerMonth));
        books.add(Charge::SupportOnFixed, Place::Own, month, supported * in(m_option.supportRate));
    }

    template <typename Books>
    void postHosting(Books& books, int month) const
    {
        const double gpus = m_plan.gpus[month];
        const double busy = m_placement.gpuHours(Place::Own, month, m_plan.share[month]) / (hoursPerMonth * gpus);
        const Number kilowatts = gpus / m_option.gpusPerNode * in(m_option.nodeKw);
        const Number fullLoad =
            kilowatts * hoursPerMonth * in(m_option.pue) * in(m_option.powerPerKwh) * m_terms.inflation(month);
        books.add(Charge::Colocation, Place::Own, month,
                  kilowatts * in(m_option.coloPerKwMonth) * m_terms.inflation(month));
        books.add(Charge::StandingPower, Place::Own, month, fullLoad * in(m_option.idlePowerShare));
        books.add(Charge::WorkingPower, Place::Own, month, fullLoad * (1 - in(m_option.idlePowerShare)) * busy);
    }

    /// Work and data bring the prices and the support rate of the option that they are placed on.
    template <Place place, typename Books>
    void postUse(Books& books, int month) const
    {
        if (!m_placement.uses(place))
            return;
        const Option& host = m_placement.basis().option(m_placement.optionAt(place));
        const double share = m_plan.share[month];
        const Number storage = m_placement.storageTb(place, month) * in(host.storagePerTbMonth);
        const Number egress = m_placement.egressTb(place, month, share) * gbPerTb * in(host.egressPerGb);
        Number bill = storage + egress;
        if (host.isElastic()) {
            const Number gpus =
                m_placement.gpuHours(place, month, share) * in(host.pricePerGpuHour) * m_terms.priceIndex(month - 1);
            books.add(Charge::MeteredGpus, place, month, gpus);
            bill = gpus + bill;
        }
        books.add(Charge::Storage, place, month, storage);
        books.add(Charge::Egress, place, month, egress);
        books.add(Charge::SupportOnUse, place, month, bill * in(host.supportRate));
    }

    template <typename Books>
    void postOverheads(Books& books, int month) const
    {
        const Number inflation = m_terms.inflation(month);
        const Number engineer = m_engineerMonth * inflation;
        books.add(Charge::FacilityFee, Place::Own, month, in(m_option.facilityPerMonth) * inflation);
        books.add(Charge::Staff, Place::Own, month, engineers(month) * engineer);
        books.add(Charge::Debugging, Place::Own, month, in(m_option.debuggingFte) * engineer);
        if (m_placement.servesRegulatedWork())
            books.add(Charge::Compliance, Place::Own, month, in(m_option.compliancePerMonth) * inflation);
    }

    const Terms& m_terms;
    const Placement& m_placement;
    const Plan& m_plan;
    const Option& m_option;
    const Finance& m_finance;
    const Number m_engineerMonth;
};

} // namespace rackoner
