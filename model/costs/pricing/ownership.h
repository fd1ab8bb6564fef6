#pragma once

#include "model/costs/capacity/usage.h"
#include "model/costs/plan/plan.h"
#include "model/costs/pricing/books.h"
#include "model/costs/pricing/extra_costs.h"
#include "model/costs/pricing/net_price.h"

namespace rackoner {

template <Arithmetic N>
N resaleShareOf(const N& yearlyDecline, const N& years)
{
    return power(1 - yearlyDecline, years);
}

/// Hardware that is bought, housed, powered and sold again.
template <Arithmetic N>
struct OwnershipPricing {
    static constexpr Name inServiceName{QT_TRANSLATE_NOOP("Text", "Price of all nodes in service")};

    const ForecastOf<N>& forecast;
    Reading<N, Option> offer;

    N valueOf(const Tranche<N>& tranche) const
    {
        return ofTranche({QT_TRANSLATE_NOOP("Text", "Price of the nodes")}, tranche,
                         tranche.nodes * netPriceOf(offer) * forecast.priceIndex()[tranche.orderedAt]);
    }

    bool varies() const { return false; }
    N valueIn(int /*t*/, const Tranche<N>& tranche) const { return tranche.value; }

    void postMonths(Books<N>& books, const Usage<N>& usage) const
    {
        const Contract<N>& contract = *usage.contract;
        const Series<N> kilowatts = named({QT_TRANSLATE_NOOP("Text", "Power installed"), Unit::Kilowatts},
                                          contract.nodes * usage.held * offer(&Option::nodeKw), offer);
        const Series<N> fullLoad =
            named({QT_TRANSLATE_NOOP("Text", "Power at full load")},
                  kilowatts * hoursPerMonth * offer(&Option::pue) * offer(&Option::powerPerKwh) * forecast.inflation(),
                  offer);
        const Series<N> busy = named({QT_TRANSLATE_NOOP("Text", "Busy share"), Unit::Share, Name::Quantity},
                                     smaller(1, ratio(usage.gpuHours, hoursPerMonth * usage.gpus())), offer);
        books.monthly(charges::colocation, kilowatts * offer(&Option::coloPerKwMonth) * forecast.inflation());
        books.monthly(charges::standingPower, fullLoad * offer(&Option::idlePowerShare));
        books.monthly(charges::workingPower, fullLoad * (1 - offer(&Option::idlePowerShare)) * busy);
        books.monthly(charges::maintenance,
                      contract.value * usage.held * offer(&Option::maintenanceRate) / monthsPerYear);
        if (!isNothing(contract.extended))
            books.monthly(charges::hardwareExtended,
                          annuity(contract.tranches.front()) * contract.extended * usage.held);
    }

    void postOrder(Books<N>& books, const Tranche<N>& tranche) const
    {
        books.once(tranche.orderedAt, charges::purchase, purchase(tranche));
        books.once(tranche.orderedAt, charges::extraOnce,
                   purchase(tranche) * extraCostsOf(offer, ExtraCost::Basis::Share));
    }

    void postEnd(Books<N>& books, const Tranche<N>& tranche) const
    {
        const int horizon = forecast.horizon();
        if (tranche.end < horizon)
            return books.once(tranche.end, charges::resale, -resaleAt(tranche.end, tranche));
        books.once(horizon, charges::closingResale, -resaleAt(horizon, tranche));
        if (!forecast.finance()->workEnds)
            books.once(horizon, charges::closingExtras,
                       -(tranche.value * offer(&Option::extrasShare) * monthsAfter(horizon, tranche, offer) /
                         offer(&Option::termMonths)));
    }

    /// A holding that is left is sold once the move is over. If its life ends first, it is valued then, as staying put
    /// would sell it, and the annuity pays for keeping it longer.
    void postExit(Books<N>& books, const Tranche<N>& tranche, const Plan& plan, const N& /*lastPart*/) const
    {
        const int t = std::min(plan.overlap.last, tranche.end);
        books.once(t, t < forecast.horizon() ? charges::exitSale : charges::closingExitSale, -resaleAt(t, tranche));
    }

    N commitment(const Tranche<N>& tranche) const { return tranche.isUnderway ? N(0) : purchase(tranche); }

    // A quote's own figures, over its whole service life.
    N wholeCost(const Tranche<N>& tranche) const { return purchase(tranche) - resaleAt(tranche.end, tranche); }
    N paidOnOrder(const Tranche<N>& tranche) const { return purchase(tranche); }
    N paidIn(int /*t*/, const Tranche<N>& /*tranche*/) const { return 0; }
    N costToLeave(int t, const Tranche<N>& tranche) const { return -resaleAt(t, tranche); }

    void postMemos(Books<N>& books, const Tranche<N>& tranche, Months held) const
    {
        books.during(held & Months{tranche.start + 1, tranche.end}, charges::wear,
                     wholeCost(tranche) / offer(&Option::termMonths));
    }

private:
    N ofTranche(const Name& name, const Tranche<N>& tranche, const N& value) const
    {
        return named(name, value, offer, FromMonth{tranche.start + 1});
    }

    N purchase(const Tranche<N>& tranche) const
    {
        return ofTranche({QT_TRANSLATE_NOOP("Text", "Purchase, with extras")}, tranche,
                         tranche.value * (1 + offer(&Option::extrasShare)));
    }

    N resaleAt(int t, const Tranche<N>& tranche) const
    {
        const N years = named({QT_TRANSLATE_NOOP("Text", "Years in service"), Unit::None, Name::Quantity,
                               QT_TRANSLATE_NOOP("Text", "The hardware’s age when it is sold or valued")},
                              N(std::max(0, t - tranche.start)) / monthsPerYear, offer);
        return ofTranche({QT_TRANSLATE_NOOP("Text", "Resale value")}, tranche,
                         tranche.value * resaleShareOf(offer(&Option::resaleDecline), years));
    }

    /// The level monthly payment over its service life that is worth as much as buying and reselling it.
    N annuity(const Tranche<N>& tranche) const
    {
        const N life = offer(&Option::termMonths);
        const N rate = named({QT_TRANSLATE_NOOP("Text", "Monthly discount rate"), Unit::Share},
                             power(1 + forecast.finance()(&Finance::discountRate), N(1) / monthsPerYear) - 1);
        const N atEnd = named({QT_TRANSLATE_NOOP("Text", "Discount factor at the end of its life"), Unit::None},
                              power(1 + rate, -life), offer);
        const N payments = named({QT_TRANSLATE_NOOP("Text", "Months of its life, discounted"), Unit::Months},
                                 ifAbove(rate, N(countTolerance), (1 - atEnd) / rate, life), offer);
        return named({QT_TRANSLATE_NOOP("Text", "A month of the hardware, at its price")},
                     (purchase(tranche) - resaleAt(tranche.end, tranche) * atEnd) / payments, offer);
    }
};

} // namespace rackoner
