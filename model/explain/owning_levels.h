#pragma once

#include "model/decision/cost_group.h"

namespace rackoner {

/// The costs beside the hardware, in the order in which the bridge adds them.
inline constexpr std::array owningGroups{CostGroup::Facility, CostGroup::Data, CostGroup::Services, CostGroup::People,
                                         CostGroup::Moving};

/// Costs and hours are of all months, and discounted.
template <typename Number>
struct OwningFacts {
    Number nodePrice;
    Number gpusPerNode;
    Number lifeMonths;
    Number extrasShare;
    Number hardwareCost;
    Number hoursPaidFor;
    Number hoursRun;
    Number hoursUseful;
    Number perUsefulHour;
    /// For each of `owningGroups`.
    std::vector<Number> groups = {};
};

/// What an owned GPU-hour costs: first the naive figure, and then after each step of the bridge. `name(step, level)` is
/// called on each before the next is built on it.
template <typename Number, typename Namer>
std::vector<Number> owningLevels(const OwningFacts<Number>& facts, Namer name)
{
    std::vector<Number> levels;
    const auto reach = [&](const Number& level) { levels.push_back(name(countOf(levels), level)); };
    reach(facts.nodePrice / (facts.gpusPerNode * hoursPerMonth * facts.lifeMonths));
    reach(levels.back() * (1 + facts.extrasShare));
    reach(facts.hardwareCost / facts.hoursPaidFor);
    for (const Number& cost : facts.groups)
        reach(levels.back() + cost / facts.hoursPaidFor);
    reach(levels.back() * facts.hoursPaidFor / facts.hoursRun);
    reach(levels.back() * facts.hoursRun / facts.hoursUseful);
    reach(facts.perUsefulHour);
    return levels;
}

} // namespace rackoner
