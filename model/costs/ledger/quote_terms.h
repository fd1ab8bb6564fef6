#pragma once

#include "model/costs/ledger/figures.h"
#include "model/costs/pricing/terms.h"

namespace rackoner {

/// Calls `visit(pricing, tranche)` with the first order of the option that leads a plan, if there is one.
template <Arithmetic N, typename Visitor>
void withFirstOrder(const Figures<N>& figures, Visitor visit)
{
    if (const std::optional<Contract<N>>& contract = figures.costs.contract)
        withPricing(figures.forecast(), *contract,
                    [&](const auto& terms) { visit(terms, contract->tranches.front()); });
}

/// All rent of the first order, or its purchase less its resale, over the GPU-hours that it delivers. 0 if there is
/// none.
template <Arithmetic N>
N effectivePriceOf(const Figures<N>& figures)
{
    N price = 0;
    withFirstOrder(figures, [&](const auto& terms, const Tranche<N>& tranche) {
        double months = 0;
        for (int t = tranche.start + 1; tranche.ramps && t <= tranche.end; ++t)
            months += laneOf(deliveredShare(terms.offer, tranche, t), 0);
        const N delivered = tranche.ramps
                                ? found({QT_TRANSLATE_NOOP("Text", "Months at full size"), Unit::Months, Name::Quantity,
                                         QT_TRANSLATE_NOOP("Text", "Each month counts by the share that is delivered")},
                                        N(months), [&] { return std::vector{terms.offer(&Option::termMonths)}; })
                                : terms.offer(&Option::termMonths);
        const N hours = named({QT_TRANSLATE_NOOP("Text", "GPU-hours delivered"), Unit::GpuHours},
                              tranche.nodes * terms.offer(&Option::gpusPerNode) * hoursPerMonth * delivered);
        price = ratio(named({QT_TRANSLATE_NOOP("Text", "Cost over the whole term")}, terms.wholeCost(tranche)), hours);
    });
    return named({QT_TRANSLATE_NOOP("Text", "Effective price of %1"), Unit::MoneyPerGpuHour}, price, figures.subject());
}

/// What the first order takes at time `t`, whether or not that lies within the horizon.
template <Arithmetic N>
N paymentOf(const Figures<N>& figures, int t)
{
    N paid = 0;
    withFirstOrder(figures, [&](const auto& terms, const Tranche<N>& tranche) {
        if (t == tranche.orderedAt && !tranche.isUnderway)
            paid = terms.paidOnOrder(tranche);
        else if ((t > tranche.start || terms.offer->hasLoan()) && t <= tranche.end)
            paid = terms.paidIn(t, tranche);
    });
    return paid;
}

/// What is still to pay for the first order if it is left at time `t`. Selling hardware makes it negative.
template <Arithmetic N>
N costToLeaveOf(const Figures<N>& figures, int t)
{
    N cost = 0;
    withFirstOrder(figures,
                   [&](const auto& terms, const Tranche<N>& tranche) { cost = terms.costToLeave(t, tranche); });
    return cost;
}

} // namespace rackoner
