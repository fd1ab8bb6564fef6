#include "model/scenario/edits/scale.h"

#include "model/base/conventions.h"

#include <algorithm>
#include <cmath>

namespace rackoner {

double Scale::positionOf(double value) const
{
    return logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
}

double Scale::valueAt(double position) const
{
    return std::clamp(logarithmic ? low * std::pow(high / low, position) : std::lerp(low, high, position), low, high);
}

Scale Scale::stretchedTo(double value) const
{
    Scale stretched = *this;
    if (value > 0 || !logarithmic) {
        stretched.low = std::min(low, value);
        stretched.high = std::max(high, value);
    }
    return stretched;
}

std::vector<double> Scale::stops() const
{
    std::vector<double> values{low};
    const auto add = [&](double value) {
        const double margin = std::abs(value) * countTolerance;
        if (value > low + margin && value < high - margin)
            values.push_back(value);
    };
    if (logarithmic) {
        // Two digits, even from 30 up, so that 24, 48 and 72 are stops and all are about equally far apart.
        for (int exponent = static_cast<int>(std::floor(std::log10(low))) - 1; exponent < std::log10(high);
             ++exponent) {
            const double power = std::pow(10.0, std::abs(exponent));
            for (int digits = 10; digits < 100; digits += digits < 30 ? 1 : 2)
                add(exponent < 0 ? digits / power : digits * power);
        }
    } else {
        // Dividing gives the very number that someone would type, where multiplying may be one bit off.
        const double perUnit = 1 / step;
        for (auto i = static_cast<long long>(std::floor(low * perUnit)); static_cast<double>(i) < high * perUnit; ++i)
            add(static_cast<double>(i) / perUnit);
    }
    values.push_back(high);
    return values;
}

std::vector<double> Scale::someStopsAnd(double value, int count) const
{
    const std::vector<double> all = stops();
    count = std::min(count, countOf(all));
    std::vector<double> some;
    some.reserve(count + 1);
    for (int i = 0; i < count; ++i)
        some.push_back(all[i * (countOf(all) - 1) / (count - 1)]);
    if (const auto place = std::ranges::lower_bound(some, value); place == some.end() || *place != value)
        some.insert(place, value);
    return some;
}

} // namespace rackoner
