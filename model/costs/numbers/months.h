#pragma once

#include "model/base/conventions.h"

#include <algorithm>

namespace rackoner {

/// A run of times t, in months from now, with both ends. Month m ends at t = m, and is paid for then.
struct Months {
    int first = 0;
    int last = maxHorizonMonths;

    static Months only(int t) { return {t, t}; }
    bool isEmpty() const { return last < first; }
    bool contains(int t) const { return first <= t && t <= last; }
    bool contains(Months other) const { return first <= other.first && other.last <= last; }
    /// Those that both have.
    Months operator&(Months other) const { return {std::max(first, other.first), std::min(last, other.last)}; }
    bool operator==(const Months&) const = default;
};

/// A number that holds for some months.
template <typename N>
struct Step {
    Months months;
    N value;
};

} // namespace rackoner
