#pragma once

#include "model/costs/ledger/figures.h"
#include "model/costs/pricing/net_price.h"

namespace rackoner {

/// The costs beside the hardware, in the order in which the bridge adds them.
inline constexpr std::array owningGroups{CostGroup::Facility, CostGroup::Data, CostGroup::Services, CostGroup::People,
                                         CostGroup::Moving};

/// What an owned GPU-hour costs: first the naive figure, and then after each step of the bridge. Costs and hours are of
/// all months, and discounted. `name(step, level)` is called on each before the next is built on it. Empty unless the
/// plan's leading option is owned, and does useful work.
template <Arithmetic N, typename Namer>
std::vector<N> owningLevels(const Figures<N>& figures, Namer name)
{
    const Reading<N, Option> owned = figures.forecast().offer(figures.plan().lead);
    if (!owned->isOwned() || !figures.own())
        return {};
    const HoursByUse<N> hours = figures.capacityHours(*figures.own(), Discounting::ToToday);
    if (!exceeds(hours.useful, 0))
        return {};
    std::vector<N> levels;
    const auto reach = [&](const N& level) { levels.push_back(name(countOf(levels), level)); };
    reach(netPriceOf(owned) / (owned(&Option::gpusPerNode) * hoursPerMonth * owned(&Option::termMonths)));
    reach(levels.back() * (1 + owned(&Option::extrasShare)));
    reach(figures.capacityCost(owned.index(), Discounting::ToToday) / hours.paidFor);
    for (const CostGroup group : owningGroups)
        reach(levels.back() + figures.group(group) / hours.paidFor);
    reach(levels.back() * hours.paidFor / hours.run);
    reach(levels.back() * hours.run / hours.useful);
    const N settled = figures.group(CostGroup::Financing) + figures.group(CostGroup::Tax);
    reach(figures.perUsefulHour() - settled / figures.forecast().presentUsefulGpuHours());
    reach(figures.perUsefulHour());
    return levels;
}

} // namespace rackoner
