#pragma once

#include "model/costs/numbers/arena.h"
#include "model/costs/numbers/lanes.h"
#include "model/costs/numbers/months.h"

#include <limits>
#include <span>

namespace rackoner {

/// A number for each month, like a row of a spreadsheet. It is known only in its months, and the result of an operation
/// only in those that all operands have.
///
/// It is held as a factor on a shape that many series share, so most operations touch no month at all: a price times
/// growing demand has the shape of the growth, and under flat demand nearly everything is steady.
template <typename N>
class Series {
public:
    /// Steady. Not explicit, so that formulas can mix numbers and series.
    Series(const N& value = N(0)) : m_factor(value) {}
    Series(double value) requires(!std::same_as<N, double>) : m_factor(value) {}

    /// Calls `valueAt(t)` for each month in order.
    template <typename ValueAt>
    static Series of(Months months, ValueAt valueAt)
    {
        N* values = shapeFor(months);
        for (int t = months.first; t <= months.last; ++t)
            values[t] = valueAt(t);
        return {N(1), values, months};
    }
    /// The steps follow each other without a gap.
    static Series stepped(std::span<const Step<N>> steps);
    /// `yearly`^((t − first)/12).
    static Series compounded(const N& yearly, Months months);

    N operator[](int t) const { return m_factor * m_shape[t]; }
    Months months() const { return m_months; }
    bool isSteady() const { return m_shape == steady(); }
    /// A single month is steady.
    Series within(Months months) const
    {
        const Months both = m_months & months;
        return both.first == both.last ? Series((*this)[both.last], steady(), both) : Series(m_factor, m_shape, both);
    }
    /// Each month has the value of the one before.
    Series delayed() const
    {
        return isSteady() ? *this : Series(m_factor, m_shape - 1, {m_months.first + 1, m_months.last + 1});
    }

    Q_ALWAYS_INLINE friend Series operator+(const Series& a, const Series& b)
    {
        const Months months = a.m_months & b.m_months;
        if (a.m_shape == b.m_shape || isNothing(b))
            return {a.m_factor + b.m_factor, a.m_shape, months};
        if (isNothing(a))
            return {b.m_factor, b.m_shape, months};
        return {N(1), sumOf(a.view(), b.view(), months), months};
    }
    Q_ALWAYS_INLINE friend Series operator*(const Series& a, const Series& b)
    {
        Series product(a.m_factor * b.m_factor, a.isSteady() ? b.m_shape : a.m_shape, a.m_months & b.m_months);
        if (!a.isSteady() && !b.isSteady() && !isNothing(product))
            product.m_shape = productOf(a.m_shape, b.m_shape, product.m_months);
        return product;
    }
    Q_ALWAYS_INLINE friend Series operator*(const Series& a, const std::convertible_to<N> auto& b)
    {
        return {a.m_factor * N(b), a.m_shape, a.m_months};
    }
    Q_ALWAYS_INLINE friend Series operator-(const Series& a) { return {-a.m_factor, a.m_shape, a.m_months}; }
    Q_ALWAYS_INLINE friend Series operator-(const Series& a, const Series& b) { return a + -b; }
    Q_ALWAYS_INLINE friend Series operator/(const Series& a, const N& b)
    {
        return {a.m_factor / b, a.m_shape, a.m_months};
    }
    Q_ALWAYS_INLINE friend Series ratio(const Series& part, const Series& whole)
    {
        const Months months = part.m_months & whole.m_months;
        if (whole.isSteady() || whole.m_shape == part.m_shape || isNothing(part))
            return {ratio(part.m_factor, whole.m_factor), whole.isSteady() ? part.m_shape : steady(), months};
        return {N(1), ratioOf(part.view(), whole.view(), months), months};
    }
    Q_ALWAYS_INLINE friend Series ifAbove(const Series& value, const Series& limit, const Series& then,
                                          const Series& otherwise)
    {
        const Months asked = value.m_months & limit.m_months;
        // Where all months agree, the shape is kept.
        if (const Above above = howOftenAbove(value, limit); above != Above::Sometimes) {
            const Series chosen = above == Above::Always ? then : otherwise;
            return {chosen.m_factor, chosen.m_shape, chosen.m_months & asked};
        }
        const Months months = asked & then.m_months & otherwise.m_months;
        if (laneCount<N> != 1 && value.isSteady() && limit.isSteady() && then.m_shape == otherwise.m_shape)
            return {ifAbove(value.m_factor, limit.m_factor, then.m_factor, otherwise.m_factor), then.m_shape, months};
        return {N(1), choiceOf(value.view(), limit.view(), then.view(), otherwise.view(), months), months};
    }
    Q_ALWAYS_INLINE friend Series larger(const Series& a, const Series& b) { return ifAbove(b, a, b, a); }
    Q_ALWAYS_INLINE friend Series smaller(const Series& a, const Series& b) { return ifAbove(a, b, b, a); }
    /// Of a share, to a power above 0.
    friend Series power(const Series& share, const N& exponent) { return share.raised(exponent); }

    friend bool isNothing(const Series& series) { return isNothing(series.m_factor); }
    /// In any month.
    friend bool exceeds(const Series& series, const Series& limit)
    {
        return howOftenAbove(series, limit) != Above::Never;
    }

    N largestIn(Months months) const { return isSteady() ? m_factor : largestOfShape(months); }
    /// The sum of each month's value times its weight.
    N sumOver(Months months, const Series& weights) const
    {
        return m_factor * weights.m_factor *
               (months.first == months.last ? m_shape[months.last] * weights.m_shape[months.last]
                                            : sumOfProducts(m_shape, weights.m_shape, months));
    }
    /// The sum of many series times the same weights. Series of one shape need only one pass over the months.
    class WeightedSum {
    public:
        void add(const Series& series, Months months, const Series& weights)
        {
            if (months.first == months.last) {
                m_sum = m_sum + series[months.last] * weights[months.last];
                return;
            }
            // Rows of the same months follow each other.
            if (months != m_months || m_count == countOf(m_shapes))
                m_count = 0;
            m_months = months;
            int known = 0;
            while (known < m_count && m_shapes[known].shape != series.m_shape)
                ++known;
            if (known == m_count)
                m_shapes[m_count++] = {series.m_shape,
                                       weights.m_factor * sumOfProducts(series.m_shape, weights.m_shape, months)};
            m_sum = m_sum + series.m_factor * m_shapes[known].sum;
        }
        const N& total() const { return m_sum; }

    private:
        struct Known {
            const N* shape;
            N sum;
        };

        Months m_months;
        std::array<Known, 8> m_shapes;
        int m_count = 0;
        N m_sum = 0;
    };

    /// Adds it to an array that is indexed by time.
    void addTo(N* sums, Months months) const;

private:
    /// What the loops over the months take. Of doubles, it is passed in registers.
    struct View {
        N factor;
        const N* shape;

        N operator[](int t) const { return factor * shape[t]; }
    };
    enum class Above { Never, Sometimes, Always };

    Series(const N& factor, const N* shape, Months months) : m_factor(factor), m_shape(shape), m_months(months) {}

    static const N* steady() { return s_ones.data(); }
    /// Indexed by time, with room for `delayed`.
    static N* shapeFor(Months months) { return Arena::take<N>(std::max(months.last, 0) + 2) + 1; }

    View view() const { return {m_factor, m_shape}; }

    /// Over all months and lanes.
    Q_ALWAYS_INLINE static Above howOftenAbove(const Series& value, const Series& limit)
    {
        if (!value.isSteady() || !limit.isSteady())
            return howOftenAbove(value.view(), limit.view(), value.m_months & limit.m_months);
        return howOften(ifAbove(value.m_factor, limit.m_factor, N(1), N(0)), 1);
    }
    static Above howOften(const N& count, int of)
    {
        return isNothing(count) ? Above::Never : count == N(of) ? Above::Always : Above::Sometimes;
    }
    static Above howOftenAbove(View value, View limit, Months months);

    // These return a shape.
    static const N* sumOf(View a, View b, Months months);
    static const N* productOf(const N* a, const N* b, Months months);
    static const N* ratioOf(View part, View whole, Months months);
    static const N* choiceOf(View value, View limit, View then, View otherwise, Months months);

    Series raised(const N& exponent) const;
    N largestOfShape(Months months) const;
    static N sumOfProducts(const N* a, const N* b, Months months);

    static const std::array<N, maxHorizonMonths + 1> s_ones;

    N m_factor;
    const N* m_shape = steady();
    /// Without bounds, so that the compiler can leave a plain number out of every intersection.
    Months m_months{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
};

extern template class Series<double>;
extern template class Series<Lanes>;

/// 1 in the months `on`, and 0 in the others of `whole`.
template <typename N>
Series<N> during(Months on, Months whole)
{
    if (on.contains(whole) || (on & whole).isEmpty())
        return Series<N>(on.contains(whole) ? 1 : 0).within(whole);
    return Series<N>::of(whole, [on](int t) { return N(on.contains(t) ? 1 : 0); });
}

} // namespace rackoner
