#pragma once

#include "model/costs/credits.h"
#include "model/costs/move_pricing.h"

namespace rackoner {

/// States each charge once. `Books` takes them, through add(Charge, Place, t, amount).
template <typename Terms>
class Pricing {
public:
    using Number = typename Terms::Number;

    Pricing(const Terms& terms, const Placement& placement, const Plan& plan)
        : m_terms(terms), m_placement(placement), m_plan(plan), m_option(placement.option()),
          m_finance(placement.forecast().scenario().finance), m_engineerMonth(in(m_finance.costPerFte) / monthsPerYear)
    {
    }

    template <typename Books>
    void post(Books& books) const
    {
        if (!CreditedBooks<Terms, Books>::areNeeded(m_placement))
            return postCharges(books);
        CreditedBooks credited(m_terms, m_placement, books);
        postCharges(credited);
        credited.postCredits();
    }

    /// What cannot be cancelled once signed.
    Number committed() const
    {
        Number setup = moving().setup();
        if (m_plan.tranches.isEmpty())
            return setup;
        return m_placement.isUnderway() ? priced(m_plan.tranches.front()).owedAfter(0)
                                        : setup + priced(m_plan.tranches.front()).commitment();
    }

    /// The setup cost, and the first order's purchase or prepayment, of an option that is not today's.
    Number dueAtSignature() const
    {
        return moving().setup() +
               (m_plan.tranches.isEmpty() ? Number(0) : priced(m_plan.tranches.front()).dueOnOrder());
    }

    Number owedPastHorizon() const
    {
        Number owed(0);
        for (const Tranche& tranche : m_plan.tranches)
            owed = owed + priced(tranche).owedAfter(m_finance.horizonMonths);
        return owed;
    }

    /// What the first tranche of owned hardware loses in value, spread evenly over its life.
    Number monthlyWear() const
    {
        if (!m_option.isOwned() || m_plan.tranches.isEmpty())
            return Number(0);
        return priced(m_plan.tranches.front()).monthlyWear();
    }

    Number engineers(int month) const { return engineers(month, m_option.gpusPerFte.has_value()); }

private:
    struct Months {
        int first;
        int last;

        template <typename Visitor>
        void each(Visitor visit) const
        {
            for (int month = first; month <= last; ++month)
                visit(month);
        }

        /// Decides two conditions once, and gives `visit` each as a constant.
        template <typename Visitor>
        void each(bool one, bool other, Visitor visit) const
        {
            const auto with = [&](bool a, bool b) { each([&](int month) { visit(month, a, b); }); };
            if (one)
                return other ? with(true, true) : with(true, false);
            return other ? with(false, true) : with(false, false);
        }
    };

    Number engineers(int month, bool scales) const
    {
        using std::max;
        if (!scales)
            return in(m_option.minFte);
        const Number gpus = m_terms.quantity(Quantity::GpusRun, m_plan.gpusRun[month], Place::Own, month);
        return m_terms.named(Term::Engineers, max(in(m_option.minFte), gpus / in(*m_option.gpusPerFte)));
    }

    Number in(const double& member) const { return m_terms.input(member); }
    MovePricing<Terms> moving() const { return {m_terms, m_placement}; }
    TranchePricing<Terms> priced(const Tranche& tranche) const { return {m_terms, m_option, m_finance, tranche}; }

    template <typename Books>
    void postCharges(Books& books) const
    {
        if (m_placement.moves())
            moving().post(books);
        for (const Tranche& tranche : m_plan.tranches) {
            if (&tranche != &m_plan.tranches.front() || !m_placement.isUnderway())
                priced(tranche).postOrder(books);
            priced(tranche).postEnd(books);
        }
        // One loop over the months for each kind of charge, with nothing left to decide inside it, lets the compiler
        // price several months at once.
        const Months all{m_placement.lead() + 1, m_finance.horizonMonths};
        for (int first = all.first; first <= all.last;) {
            const Months period{first, m_option.isDedicated() ? std::min(m_placement.reviewAfter(first - 1), all.last)
                                                              : all.last};
            postUse<Place::Own>(books, period, postCapacity(books, period));
            first = period.last + 1;
        }
        postUse<Place::Second>(books, all, Number(0));
        postUse<Place::Fallback>(books, all, Number(0));
        for (const Place place : allPlaces)
            postLicence(books, all, place);
        postOverheads(books, all);
    }

    Number valueInService(int month) const
    {
        Number sum(0);
        int count = 0;
        for (const Tranche& tranche : m_plan.tranches) {
            if (month > tranche.start && month <= priced(tranche).end()) {
                sum = sum + priced(tranche).value();
                ++count;
            }
        }
        return count > 1 ? m_terms.named(m_option.isOwned() ? Term::ValueInService : Term::RentInService, sum) : sum;
    }

    template <typename Books>
    void postLicence(Books& books, const Months& months, Place place) const
    {
        const Option& host = m_placement.forecast().option(m_placement.optionAt(place));
        if (!m_placement.uses(place) || !host.isFaultTolerant() || (host.licencePerGpuHour == 0 && !Terms::mayChange))
            return;
        months.each([&](int month) {
            if (host.isElastic()) {
                const double hours = m_placement.gpuHours(place, month, m_plan.share[month]);
                books.add(Charge::LicenceOnUse, place, month,
                          m_terms.quantity(Quantity::GpuHours, hours, place, month) * in(host.licencePerGpuHour));
            } else {
                const Number nodes =
                    m_terms.quantity(Quantity::Nodes, m_plan.gpus[month] / host.gpusPerNode, place, month);
                books.add(Charge::LicenceOnCapacity, place, month,
                          nodes * in(host.gpusPerNode) * hoursPerMonth * in(host.licencePerGpuHour));
            }
        });
    }

    /// Returns the part of the provider's bill that does not depend on use.
    template <typename Books>
    Number postCapacity(Books& books, const Months& period) const
    {
        const auto eachMonth = [&](Charge charge, const Number& amount) {
            period.each([&](int month) { books.add(charge, Place::Own, month, amount); });
        };
        const Number inService = valueInService(period.first);
        Number bill = in(m_option.networkPerMonth) + in(m_option.controlPlanePerMonth);
        if (m_option.isOwned()) {
            period.each([&](int month) { postHosting(books, month); });
            eachMonth(Charge::Maintenance, inService * in(m_option.maintenanceRate) / monthsPerYear);
        } else if (m_option.isDedicated()) {
            eachMonth(Charge::Rent, inService * (1 - in(m_option.prepayShare)));
            eachMonth(Charge::PrepaidRentUsed, inService * in(m_option.prepayShare));
            bill = bill + inService;
        }
        bill = m_terms.named(Term::FixedBill, bill);
        period.each([&](int month) {
            books.add(Charge::NetworkFee, Place::Own, month, in(m_option.networkPerMonth));
            books.add(Charge::ControlPlane, Place::Own, month, in(m_option.controlPlanePerMonth));
            books.add(Charge::SupportOnFixed, Place::Own, month, bill * in(m_option.supportRate));
        });
        return bill;
    }

    template <typename Books>
    void postHosting(Books& books, int month) const
    {
        const double gpus = m_plan.gpus[month];
        const double hours = m_placement.gpuHours(Place::Own, month, m_plan.share[month]);
        const Number busy = m_terms.quantity(Quantity::BusyShare, busyShareOf(hours, gpus), Place::Own, month);
        const Number nodes = m_terms.quantity(Quantity::Nodes, gpus / m_option.gpusPerNode, Place::Own, month);
        const Number kilowatts = m_terms.named(Term::Kilowatts, nodes * in(m_option.nodeKw));
        const Number fullLoad =
            m_terms.named(Term::FullLoadPower, kilowatts * hoursPerMonth * in(m_option.pue) * in(m_option.powerPerKwh) *
                                                   m_terms.inflation(month));
        books.add(Charge::Colocation, Place::Own, month,
                  kilowatts * in(m_option.coloPerKwMonth) * m_terms.inflation(month));
        books.add(Charge::StandingPower, Place::Own, month, fullLoad * in(m_option.idlePowerShare));
        books.add(Charge::WorkingPower, Place::Own, month, fullLoad * (1 - in(m_option.idlePowerShare)) * busy);
    }

    /// An amount at a base rate, with each tier's change of rate on the part above its start.
    Number tiered(const Number& amount, const double& baseRate, const Tiers& tiers) const
    {
        using std::max;
        Number rate = in(baseRate);
        Number sum = amount * rate;
        for (const Tier& tier : tiers) {
            const Number next = m_terms.tierInput(tiers, tier.rate, true);
            sum = sum + max(Number(0), amount - m_terms.tierInput(tiers, tier.from, false)) * (next - rate);
            rate = next;
        }
        return sum;
    }

    /// Work and data bring the prices and the support rate of the option that they are placed on.
    template <Place place, typename Books>
    void postUse(Books& books, const Months& months, const Number& fixedBill) const
    {
        if (!m_placement.uses(place))
            return;
        const Option& host = m_placement.forecast().option(m_placement.optionAt(place));
        const bool hasSteps =
            !host.egressTiers.isEmpty() || !host.supportTiers.isEmpty() || host.supportMinimum > 0 || Terms::mayChange;
        months.each(host.isElastic(), hasSteps, [&](int month, bool metered, bool stepped) {
            postUse<place>(books, host, month, fixedBill, metered, stepped);
        });
    }

    template <Place place, typename Books>
    void postUse(Books& books, const Option& host, int month, const Number& fixedBill, bool metered, bool stepped) const
    {
        using std::max;
        const double share = m_plan.share[month];
        const auto planned = [&](Quantity what, double value) { return m_terms.quantity(what, value, place, month); };
        const Number storage =
            planned(Quantity::StorageTb, m_placement.storageTb(place, month)) * in(host.storagePerTbMonth);
        const Number sent = planned(Quantity::EgressTb, m_placement.egressTb(place, month, share));
        const Number egress =
            (stepped ? tiered(sent, host.egressPerGb, host.egressTiers) : sent * in(host.egressPerGb)) * gbPerTb;
        Number bill = storage + m_terms.named(Term::EgressBill, egress);
        if (metered) {
            const Number gpus = planned(Quantity::GpuHours, m_placement.gpuHours(place, month, share)) *
                                netPriceOf(m_terms, host) * m_terms.priceIndex(month - 1);
            books.add(Charge::MeteredGpus, place, month, gpus);
            bill = gpus + bill;
        }
        bill = m_terms.named(Term::UsageBill, bill);
        books.add(Charge::Storage, place, month, storage);
        books.add(Charge::Egress, place, month, egress);
        books.add(Charge::SupportOnUse, place, month, bill * in(host.supportRate));

        if (!stepped || (host.supportMinimum == 0 && host.supportTiers.isEmpty() && !Terms::mayChange))
            return;
        if (const Number whole = m_terms.named(Term::WholeBill, fixedBill + bill);
            Terms::mayChange || costsMore(m_terms.valueOf(whole), 0)) {
            const Number fee = m_terms.named(
                Term::SupportFee, max(in(host.supportMinimum), tiered(whole, host.supportRate, host.supportTiers)));
            books.add(Charge::SupportSteps, place, month, m_terms.ifBilled(whole, fee - whole * in(host.supportRate)));
        }
    }

    template <typename Books>
    void postOverheads(Books& books, const Months& months) const
    {
        months.each(m_option.gpusPerFte.has_value(), m_finance.staffTurnover > 0 || Terms::mayChange,
                    [&](int month, bool scales, bool turnsOver) {
                        const Number inflation = m_terms.inflation(month);
                        const Number engineer = m_terms.named(Term::EngineerMonth, m_engineerMonth * inflation);
                        const Number staff = engineers(month, scales) * engineer;
                        books.add(Charge::FacilityFee, Place::Own, month, in(m_option.facilityPerMonth) * inflation);
                        books.add(Charge::Staff, Place::Own, month, staff);
                        books.add(Charge::Debugging, Place::Own, month, in(m_option.debuggingFte) * engineer);
                        if (turnsOver)
                            books.add(Charge::Turnover, Place::Own, month,
                                      staff * in(m_finance.staffTurnover) * in(m_finance.replacementMonths) /
                                          monthsPerYear);
                    });
        if (m_placement.servesRegulatedWork())
            months.each([&](int month) {
                books.add(Charge::Compliance, Place::Own, month,
                          in(m_option.compliancePerMonth) * m_terms.inflation(month));
            });
    }

    const Terms& m_terms;
    const Placement& m_placement;
    const Plan& m_plan;
    const Option& m_option;
    const Finance& m_finance;
    const Number m_engineerMonth;
};

} // namespace rackoner
