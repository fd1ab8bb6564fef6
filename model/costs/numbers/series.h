#pragma once

#include "model/costs/numbers/arena.h"
#include "model/costs/numbers/lanes.h"
#include "model/costs/numbers/months.h"

#include <span>

namespace rackoner {

/// A number for each month, like a row of a spreadsheet. It is known only in the months of the Arena::Scope in which it
/// was worked out.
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
        return {N(1), values};
    }
    /// The steps follow each other without a gap.
    static Series stepped(std::span<const Step<N>> steps);
    /// `yearly`^((t − first)/12).
    static Series compounded(const N& yearly, Months months);

    N operator[](int t) const { return m_factor * m_shape[t]; }
    double inLane(int lane, int t) const { return laneOf(m_factor, lane) * laneOf(m_shape[t], lane); }
    const N& factor() const { return m_factor; }
    const N& shapeAt(int t) const { return m_shape[t]; }
    bool isSteady() const { return m_shape == steady(); }
    bool hasShapeOf(const Series& other) const { return m_shape == other.m_shape; }
    /// A single month is steady.
    Series within(Months months) const { return months.first == months.last ? Series((*this)[months.last]) : *this; }
    /// Each month has the value of the one before.
    Series delayed() const { return isSteady() ? *this : Series(m_factor, m_shape - 1); }

    Q_ALWAYS_INLINE friend Series operator+(Series a, Series b)
    {
        if (a.m_shape == b.m_shape || isNothing(b))
            return {a.m_factor + b.m_factor, a.m_shape};
        return isNothing(a) ? b : sumOf(a, b);
    }
    Q_ALWAYS_INLINE friend Series operator*(Series a, Series b)
    {
        Series product(a.m_factor * b.m_factor, a.isSteady() ? b.m_shape : a.m_shape);
        if (!a.isSteady() && !b.isSteady() && !isNothing(product))
            product.m_shape = productOf(a.m_shape, b.m_shape);
        return product;
    }
    Q_ALWAYS_INLINE friend Series operator*(Series a, const std::convertible_to<N> auto& b)
    {
        return {a.m_factor * N(b), isNothing(N(b)) ? steady() : a.m_shape};
    }
    Q_ALWAYS_INLINE friend Series operator-(Series a) { return {-a.m_factor, a.m_shape}; }
    Q_ALWAYS_INLINE friend Series operator-(Series a, Series b) { return a + -b; }
    Q_ALWAYS_INLINE friend Series operator/(Series a, const N& b) { return {a.m_factor / b, a.m_shape}; }
    Q_ALWAYS_INLINE friend Series ratio(Series part, Series whole)
    {
        if (whole.isSteady() || whole.m_shape == part.m_shape || isNothing(part))
            return {ratio(part.m_factor, whole.m_factor), whole.isSteady() ? part.m_shape : steady()};
        return ratioOf(part, whole);
    }
    Q_ALWAYS_INLINE friend Series ifAbove(Series value, Series limit, Series then, Series otherwise)
    {
        // Where all months agree, the shape is kept.
        if (const Above above = howOftenInMonths(value, limit); above != Above::Sometimes)
            return above == Above::Always ? then : otherwise;
        if (laneCount<N> != 1 && value.isSteady() && limit.isSteady() && then.m_shape == otherwise.m_shape)
            return {ifAbove(value.m_factor, limit.m_factor, then.m_factor, otherwise.m_factor), then.m_shape};
        return choiceOf(value, limit, then, otherwise);
    }
    Q_ALWAYS_INLINE friend Series larger(Series a, Series b)
    {
        if (const Above above = howOftenInMonths(b, a); above != Above::Sometimes)
            return above == Above::Always ? b : a;
        return a.isSteady() && b.isSteady() ? larger(a.m_factor, b.m_factor) : largerOf(a, b);
    }
    Q_ALWAYS_INLINE friend Series smaller(Series a, Series b) { return -larger(-a, -b); }
    /// Of a share, to a power above 0.
    friend Series power(const Series& share, const N& exponent) { return share.raised(exponent); }

    friend bool isNothing(const Series& series) { return isNothing(series.m_factor); }
    /// In any month.
    friend bool exceeds(const Series& series, const Series& limit)
    {
        return howOftenInMonths(series, limit) != Above::Never;
    }

    N largestIn(Months months) const { return isSteady() ? m_factor : largestOfShape(months); }
    /// The sum of each month's value times its weight.
    N sumOver(Months months, const Series& weights) const
    {
        return m_factor * weights.m_factor *
               (months.first == months.last ? m_shape[months.last] * weights.m_shape[months.last]
                                            : sumOfProducts(m_shape, weights.m_shape, months));
    }
    /// Does the same for many series. Those of one shape need only one pass over the months.
    class Weigher {
    public:
        explicit Weigher(const Series& weights) : m_weights(weights) {}

        N sumOf(Series series, Months months)
        {
            if (months.first == months.last)
                return series[months.last] * m_weights[months.last];
            // Rows of the same months follow each other.
            if (months != m_months || m_count == countOf(m_shapes))
                m_count = 0;
            m_months = months;
            for (const Known& known : std::span(m_shapes).first(m_count)) {
                if (known.shape == series.m_shape)
                    return series.m_factor * known.sum;
            }
            const N sum = m_weights.m_factor * sumOfProducts(series.m_shape, m_weights.m_shape, months);
            m_shapes[m_count++] = {series.m_shape, sum};
            return series.m_factor * sum;
        }

    private:
        struct Known {
            const N* shape;
            N sum;
        };

        const Series& m_weights;
        Months m_months;
        std::array<Known, 8> m_shapes;
        int m_count = 0;
    };

    /// Adds it to an array that is indexed by time.
    void addTo(N* sums, Months months) const;

    /// Room for a shape, indexed by time, and for `delayed`.
    static N* shapeFor(Months months) { return Arena::take<N>(std::max(months.last, 0) + 2) + 1; }
    /// With these values in the scope's months. If they are all the same, or those of `like`, it needs no shape of its
    /// own.
    static Series plainest(const N* values, const Series& like);

private:
    Series(const N& factor, const N* shape) : m_factor(factor), m_shape(shape) {}

    static const N* steady() { return s_ones.data(); }

    /// Over all months and lanes.
    Q_ALWAYS_INLINE static Above howOftenInMonths(Series value, Series limit)
    {
        if (!value.isSteady() || !limit.isSteady())
            return howOftenInShapes(value, limit);
        return howOftenAbove(value.m_factor, limit.m_factor);
    }
    static Above howOftenInShapes(Series value, Series limit);

    static Series sumOf(Series a, Series b);
    static const N* productOf(const N* a, const N* b);
    static Series ratioOf(Series part, Series whole);
    static Series largerOf(Series a, Series b);
    static Series choiceOf(Series value, Series limit, Series then, Series otherwise);

    Series raised(const N& exponent) const;
    N largestOfShape(Months months) const;
    static N sumOfProducts(const N* a, const N* b, Months months);

    static const std::array<N, maxHorizonMonths + 1> s_ones;

    N m_factor;
    const N* m_shape = steady();
};

extern template class Series<double>;
extern template class Series<Lanes>;

/// 1 in the months `on`, and 0 in the scope's others.
template <typename N>
Series<N> during(Months on)
{
    const Months whole = Arena::months();
    if (on.contains(whole) || (on & whole).isEmpty())
        return Series<N>(on.contains(whole) ? 1 : 0);
    return Series<N>::of(whole, [on](int t) { return N(on.contains(t) ? 1 : 0); });
}

} // namespace rackoner
