#pragma once

#include <span>
#include <vector>

namespace rackoner {

/// Of present costs, or of what follows from them.
struct Spread {
    double mean = 0;
    double p10 = 0;
    double p50 = 0;
    double p90 = 0;
};

/// The values that would stand at these places if all were sorted. The places are in rising order.
std::vector<double> valuesAt(std::span<const int> places, std::span<const double> values);

/// Of at least one value. Percentiles are interpolated between neighbours.
Spread spreadOf(std::span<const double> values);

} // namespace rackoner
