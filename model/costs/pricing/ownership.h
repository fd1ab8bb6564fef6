#pragma once

#include "model/costs/capacity/usage.h"
#include "model/costs/plan/plan.h"
#include "model/costs/pricing/books.h"
#include "model/costs/pricing/extra_costs.h"
#include "model/costs/pricing/loan.h"
#include "model/costs/pricing/net_price.h"
#include "model/costs/pricing/tax.h"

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
        books.once(tranche.orderedAt, charges::extraOnPurchase, surcharge(tranche));
        if (const N granted = grantFor(tranche); !isNothing(granted))
            books.once(tranche.orderedAt, charges::grantUnused, larger(N(0), granted - capitalized(tranche)));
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

    /// What runs for as long as a tranche is kept, which is until it is `gone`: its loan, and its deductions from tax.
    void postWhileKept(Books<N>& books, const Tranche<N>& tranche, int gone) const
    {
        if (const std::optional<Loan<N>> loan = loanOn(tranche))
            loan->post(books, gone);
        if (!forecast.isTaxed())
            return;
        const Months months{std::max(tranche.start, 0) + 1, gone};
        const N price = capitalized(tranche);
        TaxValue<N> share(offer);
        N left = share.shareAt(std::min(months.first - 1, gone) - tranche.start);
        books.during(months, charges::taxDepreciation, Series<N>::of(months, [&](int t) {
                         const N before = std::exchange(
                             left,
                             named({QT_TRANSLATE_NOOP("Text", "Share not yet deducted"), Unit::Share},
                                   share.shareAt(t - tranche.start), offer, FromMonth{tranche.start + 1}, InMonth{t}));
                         return price * (before - left);
                     }));
        books.once(gone, charges::taxValueSold, price * left);
    }

    /// The books depreciate hardware evenly, down to its resale value.
    void postAccruals(Books<N>& books, Books<N>& opening, const Tranche<N>& tranche, int gone) const
    {
        const N monthly = ofTranche({QT_TRANSLATE_NOOP("Text", "Depreciation")}, tranche,
                                    wear(tranche) + surcharge(tranche) / offer(&Option::termMonths));
        const auto bookValueAt = [&](int t) {
            return capitalized(tranche) - monthly * N(std::max(0, t - tranche.start));
        };
        if (tranche.isUnderway) {
            opening.once(0, charges::bookValueBefore, bookValueAt(0));
            if (const std::optional<Loan<N>> loan = loanOn(tranche))
                opening.once(0, charges::owedBefore, loan->owedAt(0));
        }
        books.during({std::max(tranche.start, 0) + 1, gone}, charges::depreciation, monthly);
        books.once(gone, charges::bookValueSold, bookValueAt(gone));
    }

    N commitment(const Tranche<N>& tranche) const
    {
        const std::optional<Loan<N>> loan = loanOn(tranche);
        return tranche.isUnderway ? N(0) : loan ? capitalized(tranche) + loan->cost() : capitalized(tranche);
    }
    N rentToPayAfter(int /*t*/, const Tranche<N>& /*tranche*/, int /*gone*/) const { return 0; }

    // A quote's own figures, over its whole service life.
    N wholeCost(const Tranche<N>& tranche) const { return purchase(tranche) - resaleAt(tranche.end, tranche); }
    N paidOnOrder(const Tranche<N>& tranche) const
    {
        const std::optional<Loan<N>> loan = loanOn(tranche);
        return loan ? purchase(tranche) - loan->sum() + loan->fee() : purchase(tranche);
    }
    N paidIn(int t, const Tranche<N>& tranche) const
    {
        const std::optional<Loan<N>> loan = loanOn(tranche);
        return loan ? loan->paidIn(t) : N(0);
    }
    N costToLeave(int t, const Tranche<N>& tranche) const
    {
        const std::optional<Loan<N>> loan = t < tranche.end ? loanOn(tranche) : std::nullopt;
        return loan ? loan->owedAt(t) - resaleAt(t, tranche) : -resaleAt(t, tranche);
    }

    void postMemos(Books<N>& books, const Tranche<N>& tranche, Months held) const
    {
        books.during(held & Months{tranche.start + 1, tranche.end}, charges::wear, wear(tranche));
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

    /// Such as a sales tax that is not refunded.
    N surcharge(const Tranche<N>& tranche) const
    {
        return purchase(tranche) * extraCostsOf(offer, ExtraCost::Basis::Share);
    }
    N capitalized(const Tranche<N>& tranche) const { return purchase(tranche) + surcharge(tranche); }

    N grantFor(const Tranche<N>& tranche) const
    {
        N sum = 0;
        for (int i = 0; tranche.isNew && i < countOf(offer->extraCosts); ++i)
            sum = offer->isGrant(offer->extraCosts[i]) ? sum - offer.extraCost(i) : sum;
        return sum;
    }

    N wear(const Tranche<N>& tranche) const { return wholeCost(tranche) / offer(&Option::termMonths); }

    std::optional<Loan<N>> loanOn(const Tranche<N>& tranche) const
    {
        if (!exceeds(offer(&Option::loanShare), 0))
            return std::nullopt;
        const N granted = grantFor(tranche);
        return Loan<N>(forecast, offer, tranche,
                       isNothing(granted) ? purchase(tranche) : larger(N(0), purchase(tranche) - granted));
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
        const N rate = monthlyDiscountRate(forecast.finance());
        const N atEnd = named({QT_TRANSLATE_NOOP("Text", "Discount factor at the end of its life"), Unit::None},
                              power(1 + rate, -life), offer);
        const N payments = named({QT_TRANSLATE_NOOP("Text", "Months of its life, discounted"), Unit::Months},
                                 annuityFactor(rate, life), offer);
        return named({QT_TRANSLATE_NOOP("Text", "A month of the hardware, at its price")},
                     (purchase(tranche) - resaleAt(tranche.end, tranche) * atEnd) / payments, offer);
    }
};

} // namespace rackoner
