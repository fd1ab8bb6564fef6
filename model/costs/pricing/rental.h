#pragma once

#include "model/costs/capacity/usage.h"
#include "model/costs/plan/plan.h"
#include "model/costs/pricing/books.h"
#include "model/costs/pricing/lease.h"
#include "model/costs/pricing/net_price.h"

namespace rackoner {

/// A commitment or a lease: rent for a term, of which a share is paid with the order.
template <Arithmetic N>
struct RentalPricing {
    static constexpr Name inServiceName{QT_TRANSLATE_NOOP("Text", "Monthly rent of all tranches")};

    const ForecastOf<N>& forecast;
    Reading<N, Option> offer;

    N valueOf(const Tranche<N>& tranche) const
    {
        return named({QT_TRANSLATE_NOOP("Text", "Monthly rent")}, rentAt(tranche.orderedAt, tranche), offer,
                     FromMonth{tranche.start + 1});
    }

    /// Whether a tranche's rent differs from month to month.
    bool varies() const { return !offer->ramp.isEmpty() || !offer->priceSteps.isEmpty(); }
    N valueIn(int t, const Tranche<N>& tranche) const { return tranche.value * billedShare(t, tranche); }

    void postMonths(Books<N>& books, const Usage<N>& usage) const
    {
        const Series<N> rent = usage.contract->value * usage.held;
        const Series<N> prepaid = offer(&Option::prepayShare) * (1 - usage.contract->extended);
        books.monthly(charges::rent, rent * (1 - prepaid));
        books.monthly(charges::prepaidRentUsed, rent * prepaid);
    }

    void postOrder(Books<N>& books, const Tranche<N>& tranche) const
    {
        books.once(tranche.orderedAt, charges::prepayment, paidOnOrder(tranche));
    }

    void postEnd(Books<N>& books, const Tranche<N>& tranche) const
    {
        const int horizon = forecast.horizon();
        if (tranche.leftAt < tranche.end)
            return postFee(books, tranche, tranche.leftAt);
        if (tranche.end <= horizon)
            return;
        if (forecast.finance()->workEnds)
            return books.once(horizon, charges::closingRent, owedAfter(horizon, tranche));
        const N months = monthsAfter(horizon, tranche, offer);
        N market = rentAt(horizon, tranche);
        if (!offer->priceSteps.isEmpty())
            market = market * billedMonths(tranche.start, {0, tranche.start, tranche.end}) / offer(&Option::termMonths);
        market = named({QT_TRANSLATE_NOOP("Text", "Rent at the horizon’s prices")}, market, offer,
                       FromMonth{tranche.start + 1});
        const N left = rentAfter(horizon, tranche);
        books.once(horizon, charges::closingPrepayment, -prepaidAfter(horizon, tranche));
        // Rent above the market's is a debt. Rent below it is no credit, which would reward leasing unneeded GPUs.
        books.once(horizon, charges::closingRent, larger(N(0), left - market * months));
        // Or a short horizon would hide the lock-in.
        if (tranche.isNew)
            books.once(horizon, charges::closingUnneededRent, left * forecast.shortfall());
    }

    /// Of a holding that is left. Its fee is paid as the rent would have been. The overlap pays for `lastPart` of its
    /// own last month.
    void postExit(Books<N>& books, const Tranche<N>& tranche, const Plan& plan, const N& lastPart) const
    {
        const int gone = plan.overlap.last;
        if (!plan.overlap.isEmpty() && gone > tranche.start && gone <= tranche.end)
            books.once(gone, charges::remainingRent, feeIn(gone, tranche) * (1 - lastPart));
        postFee(books, tranche, gone);
    }

    void postWhileKept(Books<N>& books, const Tranche<N>& tranche, int gone) const
    {
        if (forecast.isTaxed())
            postPrepaymentUse(books, tranche, gone);
    }

    void postAccruals(Books<N>& books, Books<N>& opening, const Tranche<N>& tranche, int gone) const
    {
        if (tranche.isUnderway)
            opening.once(0, charges::prepaidBefore, prepaidAfter(0, tranche));
        if (!forecast.isTaxed())
            postPrepaymentUse(books, tranche, gone);
        // Each step of a ramp is a lease of its own.
        const Tiers deliveries = !offer->isLease ? Tiers() : tranche.ramps ? offer->ramp : Tiers{{0, 1}};
        double delivered = 0;
        for (const Tier& step : deliveries) {
            Tranche<N> part = tranche;
            part.ramps = false;
            part.value = tranche.value * N(step.rate - std::exchange(delivered, step.rate));
            if (const int start = tranche.start + static_cast<int>(step.from); start < tranche.end)
                Lease<N, RentalPricing>(*this, part, start).post(books, opening, gone);
        }
    }

    /// Once it is `gone`, that is the fee for leaving.
    N rentToPayAfter(int t, const Tranche<N>& tranche, int gone) const
    {
        return t <= gone ? owedAfter(t, tranche) : costToLeave(t, tranche);
    }

    /// What it binds the signer to.
    N commitment(const Tranche<N>& tranche) const
    {
        return tranche.isUnderway ? owedAfter(0, tranche) : wholeCost(tranche);
    }

    // A quote's own figures, over its whole term.
    N wholeCost(const Tranche<N>& tranche) const
    {
        return tranche.value * (varies() ? billedMonths(tranche.start, tranche) : offer(&Option::termMonths));
    }
    N paidOnOrder(const Tranche<N>& tranche) const { return wholeCost(tranche) * offer(&Option::prepayShare); }
    N paidIn(int t, const Tranche<N>& tranche) const { return valueIn(t, tranche) * (1 - offer(&Option::prepayShare)); }
    N costToLeave(int t, const Tranche<N>& tranche) const { return rentAfter(t, tranche) * exitShare(); }

    void postMemos(Books<N>& books, const Tranche<N>& tranche, Months /*held*/) const
    {
        books.once(forecast.horizon(), charges::owedPastHorizon, owedAfter(forecast.horizon(), tranche));
    }

    N rentAfter(int t, const Tranche<N>& tranche) const
    {
        return tranche.value * (varies() ? billedMonths(t, tranche) : monthsAfter(t, tranche, offer));
    }
    N prepaidAfter(int t, const Tranche<N>& tranche) const
    {
        return rentAfter(t, tranche) * offer(&Option::prepayShare);
    }
    Series<N> prepaidIn(Months months, const Tranche<N>& tranche) const
    {
        return inEach(months, [&](int t) { return valueIn(t, tranche) * offer(&Option::prepayShare); });
    }

    /// Calls `visit(from, to)` for each stretch of the term after `t` in which the rent stays the same.
    template <typename Visitor>
    void forEachStep(int t, const Tranche<N>& tranche, Visitor visit) const
    {
        for (int from = std::max(t, tranche.start); from < tranche.end;) {
            int to = tranche.end;
            for (const Tier& step : offer->ramp + offer->priceSteps) {
                if (const int change = tranche.start + static_cast<int>(step.from); change > from)
                    to = std::min(to, change);
            }
            visit(from, to);
            from = to;
        }
    }

private:
    template <typename AmountIn>
    Series<N> inEach(Months months, AmountIn amountIn) const
    {
        return varies() ? Series<N>::of(months, amountIn) : Series<N>(amountIn(months.first));
    }

    /// What is left of a prepayment is lost, unless the closing returns it.
    void postPrepaymentUse(Books<N>& books, const Tranche<N>& tranche, int gone) const
    {
        const Months months{std::max(tranche.start, 0) + 1, gone};
        books.during(months, charges::prepaymentUsed, prepaidIn(months, tranche));
        if (gone < tranche.end && (tranche.leftAt < tranche.end || forecast.finance()->workEnds))
            books.once(gone, charges::prepaymentLost, prepaidAfter(gone, tranche));
    }

    N feeIn(int t, const Tranche<N>& tranche) const { return valueIn(t, tranche) * exitShare(); }

    void postFee(Books<N>& books, const Tranche<N>& tranche, int gone) const
    {
        const int horizon = forecast.horizon();
        const Months months{std::max(gone, tranche.start) + 1, std::min(tranche.end, horizon)};
        books.during(months, charges::remainingRent, inEach(months, [&](int t) { return feeIn(t, tranche); }));
        books.once(horizon, charges::closingRemainingRent, costToLeave(horizon, tranche));
    }

    N rentAt(int t, const Tranche<N>& tranche) const
    {
        return tranche.nodes * offer(&Option::gpusPerNode) * hoursPerMonth * netPriceOf(offer) *
               forecast.priceIndex()[t];
    }

    /// Of the full rent, in month `t`.
    N billedShare(int t, const Tranche<N>& tranche) const
    {
        return varies() ? deliveredShare(offer, tranche, t) * scheduledShare(offer, &Rental::priceSteps, tranche, t, 1)
                        : N(1);
    }

    /// The months after `t`, each counted by its share of the full rent.
    N billedMonths(int t, const Tranche<N>& tranche) const
    {
        N sum = 0;
        forEachStep(t, tranche, [&](int from, int to) { sum = sum + N(to - from) * billedShare(to, tranche); });
        return named({QT_TRANSLATE_NOOP("Text", "Months billed, at the full rent"), Unit::Months, Name::Working,
                      QT_TRANSLATE_NOOP("Text", "Each month counts by its share in the ramp and the price steps")},
                     sum, offer);
    }

    N owedAfter(int t, const Tranche<N>& tranche) const
    {
        return rentAfter(t, tranche) * (1 - offer(&Option::prepayShare));
    }
    /// What was prepaid counts towards the fee.
    N exitShare() const { return larger(N(0), offer(&Option::exitFeeShare) - offer(&Option::prepayShare)); }
};

} // namespace rackoner
