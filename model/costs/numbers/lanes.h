#pragma once

#include "model/costs/numbers/number.h"

#include <QtGlobal>

#include <array>
#include <span>

namespace rackoner {

class Lanes;

template <>
inline constexpr int laneCount<Lanes> = 128;

/// One number in each of several futures. Most numbers are the same in all, and then cost no more than a double. The
/// others are views of memory that lasts as long as this thread's innermost Scope.
class Lanes {
public:
    struct alignas(64) Values : std::array<double, laneCount<Lanes>> {};

    class Scope {
    public:
        Scope();
        ~Scope();
        Q_DISABLE_COPY_MOVE(Scope)

    private:
        size_t m_blocksInUse;
        Values* m_next;
    };

    /// For a loop over the lanes, with no branch for a number that is the same in all.
    class Reader {
    public:
        explicit Reader(const Lanes& lanes, double factor = 1)
            : m_values(lanes.m_each ? lanes.m_each->data() : s_ones.data()),
              m_factor(lanes.m_each ? factor : factor * lanes.m_all)
        {
        }
        double operator[](int lane) const { return m_factor * m_values[lane]; }

    private:
        const double* m_values;
        double m_factor;
    };

    /// Not explicit, so that a formula can say 1 − x.
    Lanes(double value = 0) : m_all(value) {}
    /// A view of them.
    explicit Lanes(const Values& values) : m_each(&values) {}

    /// Room in the innermost scope. Not initialized.
    static Values& take() { return s_next == s_end ? takeFromNextBlock() : *s_next++; }

    template <typename OfLane>
    static Lanes of(OfLane ofLane)
    {
        Values& values = take();
        fill(values.data(), ofLane);
        return Lanes(values);
    }

    template <typename OfLane>
    static void fill(double* __restrict values, const OfLane ofLane)
    {
        for (int lane = 0; lane < laneCount<Lanes>; ++lane)
            values[lane] = ofLane(lane);
    }

    /// In the innermost scope, to be changed in place.
    Values& copied() const;
    /// If not, its lanes may still happen to be equal.
    bool isUniform() const { return !m_each; }
    /// Without a look at the lanes.
    bool isSameAs(const Lanes& other) const { return m_each == other.m_each && m_all == other.m_all; }
    Lanes simplified() const { return *this == laneOf(*this, 0) ? Lanes(laneOf(*this, 0)) : *this; }
    friend double laneOf(Lanes lanes, int lane) { return lanes.m_each ? (*lanes.m_each)[lane] : lanes.m_all; }

    friend bool operator==(Lanes a, Lanes b) { return areUniform(a, b) ? a.m_all == b.m_all : areEqual(a, b); }
    friend Lanes operator+(Lanes a, Lanes b) { return areUniform(a, b) ? a.m_all + b.m_all : sumOf(a, b); }
    friend Lanes operator-(Lanes a, Lanes b) { return areUniform(a, b) ? a.m_all - b.m_all : differenceOf(a, b); }
    friend Lanes operator*(Lanes a, Lanes b) { return areUniform(a, b) ? a.m_all * b.m_all : productOf(a, b); }
    friend Lanes operator/(Lanes a, Lanes b) { return areUniform(a, b) ? a.m_all / b.m_all : quotientOf(a, b); }
    friend Lanes operator-(Lanes a) { return a * -1; }
    friend Lanes ratio(Lanes part, Lanes whole)
    {
        return areUniform(part, whole) ? ratio(part.m_all, whole.m_all) : ratioOf(part, whole);
    }
    friend Lanes ifAbove(Lanes value, Lanes limit, const Lanes& then, const Lanes& otherwise)
    {
        if (areUniform(value, limit))
            return value.m_all > limit.m_all ? then : otherwise;
        return choiceOf(value, limit, then, otherwise);
    }
    friend Lanes larger(Lanes a, Lanes b) { return ifAbove(b, a, b, a); }
    friend Lanes smaller(Lanes a, Lanes b) { return ifAbove(a, b, b, a); }
    friend Above howOftenAbove(Lanes value, Lanes limit)
    {
        return areUniform(value, limit) ? howOftenAbove(value.m_all, limit.m_all) : howOftenInLanes(value, limit);
    }
    friend bool exceeds(Lanes value, Lanes limit) { return howOftenAbove(value, limit) != Above::Never; }
    friend bool isNothing(Lanes lanes) { return lanes == 0; }

private:
    static bool areUniform(Lanes a, Lanes b) { return !a.m_each && !b.m_each; }
    static Values& takeFromNextBlock();

    static bool areEqual(Lanes a, Lanes b);
    static Lanes sumOf(Lanes a, Lanes b);
    static Lanes differenceOf(Lanes a, Lanes b);
    static Lanes productOf(Lanes a, Lanes b);
    static Lanes quotientOf(Lanes a, Lanes b);
    static Lanes ratioOf(Lanes part, Lanes whole);
    static Lanes choiceOf(Lanes value, Lanes limit, const Lanes& then, const Lanes& otherwise);
    static Above howOftenInLanes(Lanes value, Lanes limit);

    static const Values s_ones;
    static constinit inline thread_local Values* s_next = nullptr;
    static constinit inline thread_local Values* s_end = nullptr;

    const Values* m_each = nullptr;
    double m_all = 0;
};

/// Readers are copied, so that no result can share memory with them.
template <typename Formula, typename... Readers>
Lanes lanewise(Formula formula, const Readers... readers)
{
    return Lanes::of([=](int lane) { return formula(readers[lane]...); });
}

/// In how many lanes.
template <typename Reader>
std::int64_t countAbove(const Reader value, const Reader limit)
{
    std::int64_t count = 0;
    for (int lane = 0; lane < laneCount<Lanes>; ++lane)
        count += value[lane] > limit[lane] ? 1 : 0;
    return count;
}

/// Raises numbers of at least 0 to powers above 0, in place, to within 1e-11.
void raiseAll(std::span<double> bases, const double* exponents);

Lanes roundUp(const Lanes& count);
Lanes power(const Lanes& base, const Lanes& exponent);
Lanes sqrt(const Lanes& lanes);
Lanes expm1(const Lanes& lanes);

} // namespace rackoner
