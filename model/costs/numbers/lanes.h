#pragma once

#include "model/costs/numbers/number.h"

#include <array>
#include <functional>

namespace rackoner {

struct Lanes;

template <>
inline constexpr int laneCount<Lanes> = 4;

/// One number in each of several futures. The compiler turns each operation into SIMD instructions.
struct Lanes {
    std::array<double, laneCount<Lanes>> values;

    Lanes() = default;
    /// Not explicit, so that a formula can say 1 − x.
    Lanes(double value) { values.fill(value); }

    bool operator==(const Lanes&) const = default;
};

inline double laneOf(const Lanes& lanes, int lane)
{
    return lanes.values[lane];
}

/// Applies a function of doubles to each lane.
template <typename Function, typename N, typename... More>
N lanewise(Function function, const N& first, const More&... more)
{
    return fromLanes<N>([&](int lane) { return function(laneOf(first, lane), laneOf(more, lane)...); });
}

inline Lanes operator+(const Lanes& a, const Lanes& b)
{
    return lanewise(std::plus(), a, b);
}

inline Lanes operator-(const Lanes& a, const Lanes& b)
{
    return lanewise(std::minus(), a, b);
}

inline Lanes operator*(const Lanes& a, const Lanes& b)
{
    return lanewise(std::multiplies(), a, b);
}

inline Lanes operator/(const Lanes& a, const Lanes& b)
{
    return lanewise(std::divides(), a, b);
}

inline Lanes operator-(const Lanes& a)
{
    return lanewise(std::negate(), a);
}

inline Lanes ifAbove(const Lanes& value, const Lanes& limit, const Lanes& then, const Lanes& otherwise)
{
    return lanewise([](auto... lane) { return ifAbove(lane...); }, value, limit, then, otherwise);
}

inline Lanes larger(const Lanes& a, const Lanes& b)
{
    return ifAbove(b, a, b, a);
}

inline Lanes smaller(const Lanes& a, const Lanes& b)
{
    return ifAbove(a, b, b, a);
}

inline Lanes ratio(const Lanes& part, const Lanes& whole)
{
    return lanewise([](auto... lane) { return ratio(lane...); }, part, whole);
}

inline Lanes power(const Lanes& base, const Lanes& exponent)
{
    if (base == base.values[0] && exponent == exponent.values[0])
        return power(base.values[0], exponent.values[0]);
    return lanewise([](auto... lane) { return power(lane...); }, base, exponent);
}

inline Lanes roundUp(const Lanes& count)
{
    return lanewise([](double lane) { return roundUp(lane); }, count);
}

inline bool isNothing(const Lanes& lanes)
{
    return lanes == 0;
}

inline bool exceeds(const Lanes& value, const Lanes& limit)
{
    return !isNothing(ifAbove(value, limit, 1, 0));
}

} // namespace rackoner
