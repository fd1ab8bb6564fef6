#pragma once

#include "model/costs/hot.h"
#include "model/costs/numbers/pack.h"
#include "model/costs/numbers/series.h"

// The loops over a series' months. Those for doubles put months side by side in a pack, and those for lanes futures.

namespace rackoner {

/// `formula` is given each operand's value in a month.
template <typename Formula, typename... Operands>
RACKONER_HOT const double* fillMonths(double* __restrict values, Months months, Formula formula,
                                      const Operands... operands)
{
    for (int t = months.first; t <= months.last; ++t)
        values[t] = formula(operands[t]...);
    return values;
}

template <typename Combine, typename Formula, typename... Operands>
RACKONER_HOT double foldMonths(Months months, const double start, Combine combine, Formula formula,
                               const Operands... operands)
{
    int t = months.first;
    Pack strands = Pack::all(start);
    for (; t + Pack::size - 1 <= months.last; t += Pack::size)
        strands = packwise(combine, strands, Pack::of([&](int strand) { return formula(operands[t + strand]...); }));
    double result = strands.folded(combine);
    for (; t <= months.last; ++t)
        result = combine(result, formula(operands[t]...));
    return result;
}

/// Reads a series or a shape of lanes, a month at a time.
class MonthReader {
public:
    explicit MonthReader(const Series<Lanes>& series) : m_factor(series.factor()), m_shape(&series.shapeAt(0)) {}
    explicit MonthReader(const Lanes* shape) : m_factor(1), m_shape(shape) {}

    bool isUniformIn(int t) const { return m_factor.isUniform() && m_shape[t].isUniform(); }
    /// It holds until the next call.
    Lanes::Reader in(int t)
    {
        if (m_factor.isUniform())
            return Lanes::Reader(m_shape[t], laneOf(m_factor, 0));
        if (m_shape[t].isUniform())
            return Lanes::Reader(m_factor, laneOf(m_shape[t], 0));
        Lanes::fill(m_products.data(), [factor = Lanes::Reader(m_factor), shape = Lanes::Reader(m_shape[t])](int lane) {
            return factor[lane] * shape[lane];
        });
        return Lanes::Reader(Lanes(m_products));
    }
    /// Then it has the very lanes of the month before, as between two orders.
    bool repeatsIn(int t) const { return m_shape[t].isSameAs(m_shape[t - 1]); }

private:
    Lanes m_factor;
    const Lanes* m_shape;
    Lanes::Values m_products;
};

template <typename Formula, typename... Operands>
RACKONER_WIDE const Lanes* fillMonths(Lanes* values, Months months, Formula formula, const Operands... operands)
{
    [&](auto&&... each) {
        for (int t = months.first; t <= months.last; ++t)
            values[t] = t > months.first && (each.repeatsIn(t) && ...) ? values[t - 1]
                        : (each.isUniformIn(t) && ...)                 ? Lanes(formula(each.in(t)[0]...))
                                                                       : lanewise(formula, each.in(t)...);
    }(MonthReader(operands)...);
    return values;
}

template <typename Combine, typename Formula, typename... Operands>
RACKONER_WIDE Lanes foldMonths(Months months, const Lanes start, Combine combine, Formula formula,
                               const Operands... operands)
{
    Lanes::Values results = start.copied();
    const auto add = [&](const auto... readers) {
        for (int lane = 0; lane < laneCount<Lanes>; ++lane)
            results[lane] = combine(results[lane], formula(readers[lane]...));
    };
    [&](auto&&... each) {
        for (int t = months.first; t <= months.last; ++t)
            add(each.in(t)...);
    }(MonthReader(operands)...);
    return Lanes(Lanes::take() = results);
}

/// Works out a formula of several series in one pass over the months, where each of its operators would take one. A
/// result that turns out to be steady, or to be its first operand, shares that shape.
template <typename Formula, Arithmetic N, std::same_as<Series<N>>... Others>
Series<N> monthwise(Formula formula, const Series<N>& first, const Others&... others)
{
    if constexpr (Traced<N>)
        return formula(first, others...);
    else if (first.isSteady() && (others.isSteady() && ...))
        return formula(first.factor(), others.factor()...);
    else
        return Series<N>::plainest(
            fillMonths(Series<N>::shapeFor(Arena::months()), Arena::months(), formula, first, others...), first);
}

} // namespace rackoner
