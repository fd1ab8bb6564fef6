#pragma once

#include "model/costs/numbers/number.h"

#include <array>
#include <functional>

namespace rackoner {

/// As many doubles as one SIMD instruction takes. The compiler turns each operation into one.
struct Pack {
    static constexpr int size = 4;
    std::array<double, size> values;

    template <typename ValueAt>
    static Pack of(ValueAt valueAt)
    {
        Pack made;
        for (int i = 0; i < size; ++i)
            made.values[i] = valueAt(i);
        return made;
    }
    /// Always in this order, so that it gives one result everywhere.
    template <typename Combine>
    double folded(Combine combine) const
    {
        return combine(combine(values[0], values[2]), combine(values[1], values[3]));
    }
    double sum() const { return folded(std::plus()); }

    static Pack all(double value)
    {
        return of([value](int) { return value; });
    }
};

/// Applies a function of doubles to each place.
template <typename Function, typename... Packs>
Pack packwise(Function function, const Packs&... packs)
{
    return Pack::of([&](int i) { return function(packs.values[i]...); });
}

} // namespace rackoner
