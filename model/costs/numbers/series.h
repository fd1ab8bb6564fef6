#pragma once

#include "model/costs/numbers/arena.h"
#include "model/costs/numbers/lanes.h"
#include "model/costs/numbers/months.h"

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
    Series within(Months months) const { return {m_factor, m_shape, m_months & months}; }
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
        return isNothing(a) ? Series(b.m_factor, b.m_shape, months) : sumOf(a, b);
    }
    Q_ALWAYS_INLINE friend Series operator*(const Series& a, const Series& b)
    {
        const Series product(a.m_factor * b.m_factor, a.isSteady() ? b.m_shape : a.m_shape, a.m_months & b.m_months);
        return a.isSteady() || b.isSteady() || isNothing(product) ? product : onShapes(product, b.m_shape);
    }
    Q_ALWAYS_INLINE friend Series operator-(const Series& a) { return {-a.m_factor, a.m_shape, a.m_months}; }
    Q_ALWAYS_INLINE friend Series operator-(const Series& a, const Series& b) { return a + -b; }
    Q_ALWAYS_INLINE friend Series operator/(const Series& a, const N& b)
    {
        return {a.m_factor / b, a.m_shape, a.m_months};
    }
    Q_ALWAYS_INLINE friend Series ratio(const Series& part, const Series& whole)
    {
        if (!whole.isSteady() && whole.m_shape != part.m_shape)
            return ratioOf(part, whole);
        return {ratio(part.m_factor, whole.m_factor), whole.isSteady() ? part.m_shape : steady(),
                part.m_months & whole.m_months};
    }
    Q_ALWAYS_INLINE friend Series ifAbove(const Series& value, const Series& limit, const Series& then,
                                          const Series& otherwise)
    {
        if (laneCount < N >> 1 || !value.isSteady() || !limit.isSteady())
            return choice(value, limit, then, otherwise);
        return (exceeds(value.m_factor, limit.m_factor) ? then : otherwise).within(value.m_months & limit.m_months);
    }
    Q_ALWAYS_INLINE friend Series larger(const Series& a, const Series& b) { return ifAbove(b, a, b, a); }
    Q_ALWAYS_INLINE friend Series smaller(const Series& a, const Series& b) { return ifAbove(a, b, b, a); }
    /// Of a share, to a power above 0.
    friend Series power(const Series& share, const N& exponent) { return share.raised(exponent); }

    friend bool isNothing(const Series& series) { return isNothing(series.m_factor); }
    /// In any month.
    friend bool exceeds(const Series& series, double limit)
    {
        return series.isSteady() ? exceeds(series.m_factor, limit) : countAbove(series, limit, series.m_months) > 0;
    }

    N largestIn(Months months) const { return isSteady() ? m_factor : largestOfShape(months); }
    /// The sum of each month's value times its weight.
    N sumOver(Months months, const Series& weights) const
    {
        return m_factor * weights.m_factor *
               (months.first == months.last ? m_shape[months.last] * weights.m_shape[months.last]
                                            : sumOfShapes(months, weights));
    }
    /// The sum of many series times the same weights. Series of one shape need only one pass over the months.
    class WeightedSum {
    public:
        void add(const Series& series, const Series& weights)
        {
            if (series.m_months.first == series.m_months.last) {
                m_sum = m_sum + series[series.m_months.last] * weights[series.m_months.last];
                return;
            }
            const auto known = std::find_if(m_shapes.begin(), m_shapes.begin() + m_count, [&](const Known& each) {
                return each.shape == series.m_shape && each.months == series.m_months;
            });
            if (known == m_shapes.begin() + m_count) {
                *known = {series.m_shape, series.m_months,
                          weights.m_factor * series.sumOfShapes(series.m_months, weights)};
                m_count = std::min(m_count + 1, countOf(m_shapes) - 1);
            }
            m_sum = m_sum + series.m_factor * known->sum;
        }
        const N& total() const { return m_sum; }

    private:
        struct Known {
            const N* shape;
            Months months;
            N sum;
        };

        std::array<Known, 6> m_shapes;
        int m_count = 0;
        N m_sum = 0;
    };

    /// Adds it to an array that is indexed by time.
    void addTo(N* sums, Months months) const;

private:
    Series(const N& factor, const N* shape, Months months) : m_factor(factor), m_shape(shape), m_months(months) {}

    static const N* steady() { return s_ones.data(); }
    /// Indexed by time, with room for `delayed`.
    static N* shapeFor(Months months) { return Arena::take<N>(std::max(months.last, 0) + 2) + 1; }

    // These take copies, so that the operators above can keep their operands in registers.
    static Series sumOf(Series a, Series b);
    static Series onShapes(Series product, const N* second);
    static Series ratioOf(Series part, Series whole);
    static Series choice(Series value, Series limit, Series then, Series otherwise);
    /// In how many months and lanes.
    static int countAbove(const Series& value, const Series& limit, Months months);
    Series raised(const N& exponent) const;
    N largestOfShape(Months months) const;
    N sumOfShapes(Months months, const Series& weights) const;

    static const std::array<N, maxHorizonMonths + 1> s_ones;

    N m_factor;
    const N* m_shape = steady();
    Months m_months;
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
