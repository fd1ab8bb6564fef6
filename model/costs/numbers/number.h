#pragma once

#include "model/base/conventions.h"
#include "model/base/unit.h"

#include <concepts>
#include <cstdint>

// The engine is written once, over three kinds of number: a double ranks, Lanes price several futures at once, and an
// Expression remembers how it came about. So a result never depends on a branch that is taken by a number's value:
// `ifAbove` chooses, and `isNothing` and `exceeds` only skip work that would change nothing.

namespace rackoner {

inline double larger(double a, double b)
{
    return a < b ? b : a;
}

inline double smaller(double a, double b)
{
    return b < a ? b : a;
}

inline double ifAbove(double value, double limit, double then, double otherwise)
{
    return value > limit ? then : otherwise;
}

/// 0 if there is no whole.
inline double ratio(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

inline double power(double base, double exponent)
{
    return std::pow(base, exponent);
}

/// It is 0 in every lane, and stays so whatever price is typed into a workbook.
inline bool isNothing(double value)
{
    return value == 0;
}

/// In any lane, as the inputs are now. Only for quantities, which no workbook works out again.
inline bool exceeds(double value, double limit)
{
    return value > limit;
}

enum class Above { Never, Sometimes, Always };

inline Above howOften(std::int64_t count, std::int64_t all)
{
    return count == 0 ? Above::Never : count == all ? Above::Always : Above::Sometimes;
}

inline Above howOftenAbove(double value, double limit)
{
    return value > limit ? Above::Always : Above::Never;
}

inline double laneOf(double value, int /*lane*/)
{
    return value;
}

template <typename N>
concept Arithmetic = std::convertible_to<double, N> && requires(const N& a, const N& b)
{
    requires std::same_as<decltype(-a + a * b - a / b), N>;
    requires std::same_as<decltype(larger(a, smaller(a, ratio(a, power(a, roundUp(a)))))), N>;
    requires std::same_as<decltype(ifAbove(a, a, a, a)), N>;
    requires std::same_as<decltype(isNothing(a) || exceeds(a, a)), bool>;
    requires std::same_as<decltype(laneOf(a, 0)), double>;
};

/// A number, or a series of them, that keeps its formula.
template <typename Value>
concept Traced = requires
{
    typename Value::Node;
};

template <typename N>
inline constexpr int laneCount = 1;

template <typename N, typename OfLane>
N fromLanes(OfLane ofLane)
{
    if constexpr (laneCount<N> == 1)
        return N(ofLane(0));
    else
        return N::of(ofLane).simplified();
}

/// Like `ifAbove`, but a side that no lane takes is never worked out, and no part of a formula.
template <typename N, typename Then, typename Otherwise>
N whereAbove(const N& value, double limit, Then then, Otherwise otherwise)
{
    if constexpr (laneCount<N> != 1) {
        if (howOftenAbove(value, limit) == Above::Sometimes)
            return ifAbove(value, limit, then(), otherwise());
    }
    return laneOf(value, 0) > limit ? N(then()) : N(otherwise());
}

/// What a step of a calculation is called. The texts are untranslated.
struct Name {
    enum Role {
        Working,
        /// Settled by the plan, whatever the prices. A workbook holds it as a fixed value.
        Quantity,
        /// A factor of the calendar, which all plans share.
        Index
    };

    const char* label = nullptr;
    Unit unit = Unit::Money;
    Role role = Working;
    const char* note = nullptr;
};

/// `about` are the options, workloads, choices or counts that it concerns, which fill in the label's %1 and %2 if it
/// has them.
template <typename Value, typename... About>
Value named([[maybe_unused]] const Name& name, const Value& value, [[maybe_unused]] const About&... about)
{
    if constexpr (Traced<Value>)
        return value.named(Value::Node::captionOf(name, about...));
    else
        return value;
}

/// For what takes a search or an integral: the name's note says how it was found, and `parts()` lists what from.
template <typename Value, typename Parts, typename... About>
Value found([[maybe_unused]] const Name& name, const Value& value, [[maybe_unused]] Parts parts,
            [[maybe_unused]] const About&... about)
{
    if constexpr (Traced<Value>)
        return value.found(Value::Node::captionOf(name, about...), parts());
    else
        return value;
}

/// Among the things that a name is about: the month in which a single number stands.
struct InMonth {
    int month = 0;
};

/// Or the first month of the tranche that it concerns.
struct FromMonth {
    int month = 0;
};

} // namespace rackoner
