#include "model/costs/numbers/series.h"

#include "model/costs/demand/fraction_power.h"
#include "model/costs/hot.h"

namespace rackoner {
namespace {

/// `valueAt` has captured by value, so the compiler knows that writing a month changes nothing that it reads.
template <typename N, typename ValueAt>
RACKONER_HOT void fillMonths(N* __restrict values, Months months, const ValueAt valueAt)
{
    for (int t = months.first; t <= months.last; ++t)
        values[t] = valueAt(t);
}

template <typename N, typename Holds>
RACKONER_HOT int countMonths(Months months, const Holds holds)
{
    std::int64_t count = 0;
    for (int t = months.first; t <= months.last; ++t) {
        for (int lane = 0; lane < laneCount<N>; ++lane)
            count += holds(t, lane) ? 1 : 0;
    }
    return static_cast<int>(count);
}

/// Folds in four strands, always in the same order, so that it can use SIMD and still gives one result everywhere.
template <typename N, typename ValueAt, typename Combine>
RACKONER_HOT N foldMonths(Months months, const N start, const ValueAt valueAt, const Combine combine)
{
    int t = months.first;
    N result = start;
    if constexpr (laneCount<N> == 1) {
        Lanes strands = start;
        for (; t + laneCount<Lanes> - 1 <= months.last; t += laneCount<Lanes>)
            strands = combine(strands, fromLanes<Lanes>([&](int strand) { return valueAt(t + strand); }));
        const auto& [a, b, c, d] = strands.values;
        result = combine(combine(a, c), combine(b, d));
    }
    for (; t <= months.last; ++t)
        result = combine(result, valueAt(t));
    return result;
}

template <typename N>
std::array<N, maxHorizonMonths + 1> allOnes()
{
    std::array<N, maxHorizonMonths + 1> ones;
    ones.fill(1);
    return ones;
}

} // namespace

template <typename N>
const std::array<N, maxHorizonMonths + 1> Series<N>::s_ones = allOnes<N>();

template <typename N>
Series<N> Series<N>::stepped(std::span<const Step<N>> steps)
{
    const Months months{steps.front().months.first, steps.back().months.last};
    if (std::ranges::all_of(steps, [&](const Step<N>& step) { return step.value == steps.front().value; }))
        return {steps.front().value, steady(), months};
    N* values = shapeFor(months);
    for (const Step<N>& step : steps)
        std::fill(values + step.months.first, values + step.months.last + 1, step.value);
    return {N(1), values, months};
}

template <typename N>
Series<N> Series<N>::compounded(const N& yearly, Months months)
{
    if (yearly == 1)
        return {N(1), steady(), months};
    const N monthly = power(yearly, N(1.0 / monthsPerYear));
    N* values = shapeFor(months);
    values[months.first] = 1;
    // Whole years come from the yearly factor, so that rounding cannot tip a doubled demand into one more node.
    for (int t = months.first + 1; t <= months.last; ++t)
        values[t] = t - months.first < monthsPerYear ? values[t - 1] * monthly : values[t - monthsPerYear] * yearly;
    return {N(1), values, months};
}

template <typename N>
Series<N> Series<N>::sumOf(Series a, Series b)
{
    const Months months = a.m_months & b.m_months;
    N* values = shapeFor(months);
    fillMonths(values, months, [a, b](int t) { return a[t] + b[t]; });
    return {N(1), values, months};
}

template <typename N>
Series<N> Series<N>::onShapes(Series product, const N* second)
{
    N* values = shapeFor(product.m_months);
    fillMonths(values, product.m_months, [first = product.m_shape, second](int t) { return first[t] * second[t]; });
    return {product.m_factor, values, product.m_months};
}

template <typename N>
Series<N> Series<N>::ratioOf(Series part, Series whole)
{
    const Months months = part.m_months & whole.m_months;
    if (isNothing(part))
        return Series().within(months);
    N* values = shapeFor(months);
    fillMonths(values, months, [part, whole](int t) { return ratio(part[t], whole[t]); });
    return {N(1), values, months};
}

template <typename N>
int Series<N>::countAbove(const Series& value, const Series& limit, Months months)
{
    return countMonths<N>(months,
                          [value, limit](int t, int lane) { return laneOf(value[t], lane) > laneOf(limit[t], lane); });
}

template <typename N>
Series<N> Series<N>::choice(Series value, Series limit, Series then, Series otherwise)
{
    const Months asked = value.m_months & limit.m_months;
    const Months tried = value.isSteady() && limit.isSteady() ? Months::only(asked.first) : asked;
    // Where all months agree, the shape is kept.
    if (const int above = countAbove(value, limit, tried);
        above == 0 || above == (tried.last - tried.first + 1) * laneCount<N>)
        return (above == 0 ? otherwise : then).within(asked);

    const Months months = asked & then.m_months & otherwise.m_months;
    if (tried != asked && then.m_shape == otherwise.m_shape)
        return {ifAbove(value.m_factor, limit.m_factor, then.m_factor, otherwise.m_factor), then.m_shape, months};
    N* values = shapeFor(months);
    fillMonths(values, months, [=](int t) { return ifAbove(value[t], limit[t], then[t], otherwise[t]); });
    return {N(1), values, months};
}

template <typename N>
Series<N> Series<N>::raised(const N& exponent) const
{
    const auto valueAt = [*this, exponent](int t) {
        return lanewise([](double share, double to) { return fractionPower(share, to); }, (*this)[t], exponent);
    };
    if (isSteady())
        return {valueAt(0), steady(), m_months};
    N* values = shapeFor(m_months);
    fillMonths(values, m_months, valueAt);
    return {N(1), values, m_months};
}

template <typename N>
N Series<N>::largestOfShape(Months months) const
{
    return foldMonths(
        months, (*this)[months.first], [*this](int t) { return (*this)[t]; },
        [](const auto& a, const auto& b) { return larger(a, b); });
}

template <typename N>
N Series<N>::sumOfShapes(Months months, const Series& weights) const
{
    return foldMonths(
        months, N(0), [a = m_shape, b = weights.m_shape](int t) { return a[t] * b[t]; }, std::plus());
}

template <typename N>
void Series<N>::addTo(N* sums, Months months) const
{
    for (int t = months.first; t <= months.last; ++t)
        sums[t] = sums[t] + (*this)[t];
}

template class Series<double>;
template class Series<Lanes>;

} // namespace rackoner
