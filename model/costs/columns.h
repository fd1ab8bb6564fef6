#pragma once

#include "model/base/conventions.h"

#include <array>

namespace rackoner {

/// One value for each time t from 0 to the horizon, in months from now. Month m ends at t = m, and is at index m.
using Columns = std::array<double, maxHorizonMonths + 1>;

/// yearlyFactor^((t − base)/12) for t from `base` to `last`, and 0 elsewhere.
inline Columns compounded(double yearlyFactor, int base, int last)
{
    Columns factors{};
    const double monthly = yearlyFactor == 1 ? 1 : std::pow(yearlyFactor, 1.0 / monthsPerYear);
    factors[base] = 1;
    // Whole years come from the yearly factor, so that rounding cannot tip a doubled demand into one more node.
    for (int t = base + 1; t <= last; ++t)
        factors[t] = t - base < monthsPerYear ? factors[t - 1] * monthly : factors[t - monthsPerYear] * yearlyFactor;
    return factors;
}

} // namespace rackoner
