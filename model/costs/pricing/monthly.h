#pragma once

#include "model/costs/pricing/terms.h"

namespace rackoner {

/// The monthly charges of a plan's uses, in one stage.
template <Arithmetic N>
class MonthlyPricing {
public:
    /// `alongside` are uses that the ledger already has for these months. Nothing that they pay is charged again.
    MonthlyPricing(const ForecastOf<N>& forecast, Stage stage, std::span<const Usage<N>> alongside = {})
        : m_forecast(forecast), m_stage(stage), m_alongside(alongside),
          m_inflation(forecast.inflation().within(Arena::months())),
          m_engineerMonth(named({QT_TRANSLATE_NOOP("Text", "An engineer’s month")},
                                forecast.finance()(&Finance::costPerFte) / monthsPerYear * m_inflation))
    {
    }

    /// The staff are on the books of `employer`. Returns how many there are.
    Series<N> post(Ledger<N>& ledger, std::span<const Usage<N>> usages, int employer) const
    {
        for (const Usage<N>& usage : usages) {
            Books<N> books(m_forecast, ledger, usage.option, m_stage);
            withPricing(m_forecast, usage.option, [&](const auto& terms) { terms.postMonths(books, usage); });
            postUse(books, usage);
            // Last, since these are shares of all that the provider bills.
            postSupport(books, m_forecast.offer(usage.option));
            if (!m_forecast.option(usage.option).extraCosts.isEmpty())
                postExtraCosts(books, usage);
        }
        Books<N> books(m_forecast, ledger, employer, m_stage);
        return postStaff(books, usages);
    }

private:
    /// The charges that any kind of option has.
    void postUse(Books<N>& books, const Usage<N>& usage) const
    {
        const Reading<N, Option> offer = m_forecast.offer(usage.option);
        books.monthly(charges::storage,
                      billFor(usage, &Usage<N>::storedTb, offer(&Option::includedStorageTb), false,
                              [&](const Series<N>& stored) { return stored * offer(&Option::storagePerTbMonth); }));
        books.monthly(charges::egress,
                      billFor(usage, &Usage<N>::egressTb, offer(&Option::includedEgressTb),
                              !offer->egressTiers.isEmpty(), [&](const Series<N>& sent) {
                                  return tiered(sent, offer, &Option::egressPerGb, &Option::egressTiers) * gbPerTb;
                              }));
        if (offer->isFaultTolerant() && usage.contract)
            books.monthly(charges::licenceOnCapacity, usage.gpus() * hoursPerMonth * offer(&Option::licencePerGpuHour));
        else if (offer->isFaultTolerant())
            books.monthly(charges::licenceOnUse, usage.gpuHours * offer(&Option::licencePerGpuHour));

        books.monthlyForSite(charges::networkFee, usage.inUse * offer(&Option::networkPerMonth));
        books.monthlyForSite(charges::controlPlane, usage.inUse * offer(&Option::controlPlanePerMonth));
        books.monthlyForSite(charges::facilityFee, usage.inUse * offer(&Option::facilityPerMonth) * m_inflation);
        books.monthlyForSite(charges::compliance, usage.regulated * offer(&Option::compliancePerMonth) * m_inflation);
        books.monthlyForSite(charges::debugging, usage.inUse * offer(&Option::debuggingFte) * m_engineerMonth);
    }

    /// An amount at a base rate, with each tier's change of rate on the part above its start.
    static Series<N> tiered(const Series<N>& amount, const Reading<N, Option>& offer, double Option::*baseRate,
                            Tiers Option::*tiers)
    {
        N rate = offer(baseRate);
        Series<N> sum = amount * rate;
        for (int i = 0; i < countOf((*offer).*tiers); ++i) {
            const N next = offer(tiers, i, &Tier::rate);
            sum = sum + larger(0, amount - offer(tiers, i, &Tier::from)) * (next - rate);
            rate = next;
        }
        return sum;
    }

    /// What `amount` adds to a bill that `before` has already run up.
    template <typename BillFor>
    static Series<N> onTopOf(const Series<N>& before, const Series<N>& amount, BillFor billFor)
    {
        return isNothing(before) ? billFor(amount) : billFor(before + amount) - billFor(before);
    }

    const Usage<N>* alongside(const Usage<N>& usage) const
    {
        const auto same = std::ranges::find(m_alongside, usage.option, &Usage<N>::option);
        return same == m_alongside.end() ? nullptr : &*same;
    }

    /// For terabytes, of which some are included.
    template <typename PriceOf>
    Series<N> billFor(const Usage<N>& usage, Series<N> Usage<N>::*amount, const N& included, bool hasTiers,
                      PriceOf priceOf) const
    {
        if (isNothing(included) && !hasTiers)
            return priceOf(usage.*amount);
        const Usage<N>* same = alongside(usage);
        return onTopOf(same ? same->*amount : 0, usage.*amount,
                       [&](const Series<N>& all) { return priceOf(larger(0, all - included)); });
    }

    void postExtraCosts(Books<N>& books, const Usage<N>& usage) const
    {
        const Reading<N, Option> offer = m_forecast.offer(usage.option);
        const Usage<N>* same = alongside(usage);
        books.monthly(charges::extraMonthly, (same ? usage.inUse * (1 - same->inUse) : usage.inUse) *
                                                 extraCostsOf(offer, ExtraCost::Basis::Monthly));
        const N share = extraCostsOf(offer, ExtraCost::Basis::Share);
        for (const Charge* charge : {&charges::extraOnFixed, &charges::extraOnUse}) {
            const bool isForUse = charge->billing == Billing::Variable;
            const Series<N> bill = books.posted([&](const Entry& row) {
                return row.charge->payee == Payee::Provider && (row.billing() == Billing::Variable) == isForUse;
            });
            books.monthly(*charge, named({isForUse ? QT_TRANSLATE_NOOP("Text", "Bill for use, with support")
                                                   : QT_TRANSLATE_NOOP("Text", "Rent and fees, with support")},
                                         bill, offer) *
                                       share);
        }
    }

    void postSupport(Books<N>& books, const Reading<N, Option>& offer) const
    {
        const N rate = offer(&Option::supportRate);
        const N least = offer(&Option::supportMinimum);
        const bool hasSteps = !offer->supportTiers.isEmpty() || !isNothing(least);
        if (isNothing(rate) && !hasSteps)
            return;
        const auto isBilled = [&](const Entry& row) {
            return row.option == offer.index() && row.charge->payee == Payee::Provider &&
                   row.charge->line != Line::Support;
        };
        const Series<N> fixed = named(
            {QT_TRANSLATE_NOOP("Text", "Rent and fees")},
            books.posted([&](const Entry& row) { return isBilled(row) && row.billing() != Billing::Variable; }), offer);
        const Series<N> used = named(
            {QT_TRANSLATE_NOOP("Text", "Bill for use")},
            books.posted([&](const Entry& row) { return isBilled(row) && row.billing() == Billing::Variable; }), offer);
        books.monthly(charges::supportOnFixed, fixed * rate);
        books.monthly(charges::supportOnUse, used * rate);
        if (!hasSteps)
            return;
        const Series<N> whole = named({QT_TRANSLATE_NOOP("Text", "Whole bill")}, fixed + used, offer);
        const Series<N> before = books.earlier([&](const Entry& row) { return isBilled(row) && row.isRunning(); });
        const Series<N> fee = onTopOf(before, whole, [&](const Series<N>& bill) {
            return ifAbove(bill, halfCent,
                           larger(least, tiered(bill, offer, &Option::supportRate, &Option::supportTiers)),
                           bill * rate);
        });
        books.monthly(charges::supportSteps,
                      named({QT_TRANSLATE_NOOP("Text", "Support fee")}, fee, offer) - whole * rate);
    }

    /// One team runs all sites: the largest that any of them needs, or what all their GPUs take if that is more.
    Series<N> postStaff(Books<N>& books, std::span<const Usage<N>> usages) const
    {
        Series<N> smallest;
        Series<N> byGpus;
        const auto teamWith = [&](std::span<const Usage<N>> more) {
            for (const Usage<N>& usage : more) {
                const Reading<N, Option> offer = m_forecast.offer(usage.option);
                smallest = larger(smallest, usage.inUse * offer(&Option::minFte));
                if (!offer->gpusPerFte || offer->isApi())
                    continue;
                const Series<N> gpus = named({QT_TRANSLATE_NOOP("Text", "GPUs to run"), Unit::Gpus, Name::Quantity},
                                             usage.contract ? usage.gpus() : usage.gpuHours / hoursPerMonth, offer);
                byGpus = byGpus + gpus / offer(&Option::gpusPerFte);
            }
            return named({QT_TRANSLATE_NOOP("Text", "Engineers needed"), Unit::People}, larger(smallest, byGpus));
        };
        const Series<N> already = m_alongside.empty() ? Series<N>() : teamWith(m_alongside);
        Series<N> engineers = teamWith(usages);
        const Series<N> staff = (engineers - already) * m_engineerMonth;
        const Reading<N, Finance> finance = m_forecast.finance();
        books.monthly(charges::staff, staff);
        books.monthly(charges::turnover,
                      staff * finance(&Finance::staffTurnover) * finance(&Finance::replacementMonths) / monthsPerYear);
        return engineers;
    }

    const ForecastOf<N>& m_forecast;
    const Stage m_stage;
    const std::span<const Usage<N>> m_alongside;
    const Series<N> m_inflation;
    const Series<N> m_engineerMonth;
};

} // namespace rackoner
