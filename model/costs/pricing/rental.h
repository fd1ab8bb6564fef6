#pragma once

#include "model/costs/capacity/usage.h"
#include "model/costs/plan/plan.h"
#include "model/costs/pricing/books.h"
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

    void postMonths(Books<N>& books, const Usage<N>& usage) const
    {
        const Series<N> rent = usage.contract->value * usage.held;
        const Series<N> prepaid = offer(&Option::prepayShare) * (1 - usage.contract->extended);
        books.monthly(charges::rent, rent * (1 - prepaid));
        books.monthly(charges::prepaidRentUsed, rent * prepaid);
    }

    void postOrder(Books<N>& books, const Tranche<N>& tranche) const
    {
        books.once(tranche.orderedAt, charges::prepayment, commitment(tranche) * offer(&Option::prepayShare));
    }

    void postEnd(Books<N>& books, const Tranche<N>& tranche) const
    {
        const int horizon = forecast.horizon();
        if (tranche.end <= horizon)
            return;
        if (forecast.finance()->workEnds)
            return books.once(horizon, charges::closingRent, owedAfter(horizon, tranche));
        const N months = monthsAfter(horizon, tranche, offer);
        const N market = named({QT_TRANSLATE_NOOP("Text", "Rent at the horizon’s prices")}, rentAt(horizon, tranche),
                               offer, FromMonth{tranche.start + 1});
        books.once(horizon, charges::closingPrepayment, -(tranche.value * offer(&Option::prepayShare) * months));
        // Rent above the market's is a debt. Rent below it is no credit, which would reward leasing unneeded GPUs.
        books.once(horizon, charges::closingRent, larger(N(0), tranche.value - market) * months);
    }

    /// Of a holding that is left. The overlap pays for `lastPart` of its own last month.
    void postExit(Books<N>& books, const Tranche<N>& tranche, const Plan& plan, const N& lastPart) const
    {
        const int gone = plan.overlap.last;
        const int horizon = forecast.horizon();
        if (!plan.overlap.isEmpty() && gone <= tranche.end)
            books.once(gone, charges::remainingRent, rentDue(tranche) * (1 - lastPart));
        books.during({gone + 1, std::min(tranche.end, horizon)}, charges::remainingRent, rentDue(tranche));
        books.once(horizon, charges::closingRemainingRent, owedAfter(horizon, tranche));
    }

    /// What it binds the signer to.
    N commitment(const Tranche<N>& tranche) const
    {
        return tranche.isUnderway ? owedAfter(0, tranche) : tranche.value * offer(&Option::termMonths);
    }

    void postMemos(Books<N>& books, const Tranche<N>& tranche, Months /*held*/) const
    {
        books.once(forecast.horizon(), charges::owedPastHorizon, owedAfter(forecast.horizon(), tranche));
    }

private:
    N rentAt(int t, const Tranche<N>& tranche) const
    {
        return tranche.nodes * offer(&Option::gpusPerNode) * hoursPerMonth * netPriceOf(offer) *
               forecast.priceIndex()[t];
    }
    N rentDue(const Tranche<N>& tranche) const { return tranche.value * (1 - offer(&Option::prepayShare)); }
    N owedAfter(int t, const Tranche<N>& tranche) const { return rentDue(tranche) * monthsAfter(t, tranche, offer); }
};

} // namespace rackoner
