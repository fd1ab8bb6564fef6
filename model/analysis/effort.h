#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

/// Roughly how many times as long as six plain options a scenario takes to price. At least 1. Jobs size themselves
/// by this and never by a clock, so that their results are the same on every machine.
inline double effortOf(const Scenario& scenario)
{
    constexpr double example = 6 * (36 + monthsPerYear);
    const int workloads = countOf(scenario.workloads);
    return std::max(1.0, scenario.rowCount() * (scenario.finance.horizonMonths + monthsPerYear) *
                             (workloads == 1 ? 1 : 5 * workloads) / example);
}

/// The same for ranking it, with all three futures and whatever is left to the search.
inline double searchEffortOf(const Scenario& scenario)
{
    constexpr double plansTried = 12;
    const auto isOpen = [&](const Option& option) {
        return (!option.overflow || !option.serves) && !scenario.today.contains(option.id);
    };
    return effortOf(scenario) * (scenario.finance.demandUncertainty > 0 ? 4 : 1) *
           (std::ranges::any_of(scenario.options, isOpen) ? plansTried : 1);
}

/// Of a search. Above the first, a job tries fewer values, and above the second it leaves out what would take minutes.
constexpr double notableEffort = 10;
constexpr double greatEffort = 3000;

} // namespace rackoner
