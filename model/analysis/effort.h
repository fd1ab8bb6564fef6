#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

/// Roughly how many times as long as the opening example a scenario takes to price. At least 1. Jobs size themselves
/// by this and never by a clock, so that their results are the same on every machine.
inline double effortOf(const Scenario& scenario)
{
    constexpr double example = 6 * (36 + monthsPerYear);
    const int workloads = countOf(scenario.workloads);
    return std::max(1.0, scenario.rowCount() * (scenario.finance.horizonMonths + monthsPerYear) *
                             (workloads == 1 ? 1 : 5 * workloads) / example);
}

/// Above this, a job leaves out what would take minutes.
constexpr double greatEffort = 100;

} // namespace rackoner
