#include "model/costs/numbers/series.h"

#include "model/costs/demand/fraction_power.h"
#include "model/costs/hot.h"

#include <numeric>

namespace rackoner {
namespace {

/// `formula` is given each operand's value in a month.
template <typename N, typename Formula, typename... Operands>
RACKONER_HOT const N* fillMonths(N* __restrict values, Months months, Formula formula, const Operands... operands)
{
    for (int t = months.first; t <= months.last; ++t)
        values[t] = formula(operands[t]...);
    return values;
}

/// Folds in four strands, always in the same order, so that it can use SIMD and still gives one result everywhere.
template <typename N, typename Combine, typename Formula, typename... Operands>
RACKONER_HOT N foldMonths(Months months, const N start, Combine combine, Formula formula, const Operands... operands)
{
    int t = months.first;
    N result = start;
    if constexpr (laneCount<N> == 1) {
        Lanes strands = start;
        for (; t + laneCount<Lanes> - 1 <= months.last; t += laneCount<Lanes>)
            strands = combine(strands, fromLanes<Lanes>([&](int strand) { return formula(operands[t + strand]...); }));
        const auto& [a, b, c, d] = strands.values;
        result = combine(combine(a, c), combine(b, d));
    }
    for (; t <= months.last; ++t)
        result = combine(result, formula(operands[t]...));
    return result;
}

/// In how many months and lanes.
template <typename N, typename Operand>
RACKONER_HOT std::int64_t countAbove(Months months, const Operand value, const Operand limit)
{
    std::array<std::int64_t, laneCount<N>> counts{};
    for (int t = months.first; t <= months.last; ++t) {
        const N a = value[t];
        const N b = limit[t];
        for (int lane = 0; lane < laneCount<N>; ++lane)
            counts[lane] += laneOf(a, lane) > laneOf(b, lane) ? 1 : 0;
    }
    return std::accumulate(counts.begin(), counts.end(), std::int64_t(0));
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
        return {steps.front().value, steady()};
    N* values = shapeFor(months);
    for (const Step<N>& step : steps)
        std::fill(values + step.months.first, values + step.months.last + 1, step.value);
    return {N(1), values};
}

template <typename N>
Series<N> Series<N>::compounded(const N& yearly, Months months)
{
    if (yearly == 1)
        return {N(1), steady()};
    const N monthly = power(yearly, N(1.0 / monthsPerYear));
    N* values = shapeFor(months);
    values[months.first] = 1;
    // Whole years come from the yearly factor, so that rounding cannot tip a doubled demand into one more node.
    for (int t = months.first + 1; t <= months.last; ++t)
        values[t] = t - months.first < monthsPerYear ? values[t - 1] * monthly : values[t - monthsPerYear] * yearly;
    return {N(1), values};
}

template <typename N>
typename Series<N>::Above Series<N>::howOftenInShapes(Series value, Series limit)
{
    const Months months = Arena::months();
    const std::int64_t count = countAbove<N>(months, value, limit);
    return count == 0                                                 ? Above::Never
           : count == (months.last - months.first + 1) * laneCount<N> ? Above::Always
                                                                      : Above::Sometimes;
}

template <typename N>
Series<N> Series<N>::sumOf(Series a, Series b)
{
    const Months months = Arena::months();
    return {N(1), fillMonths(shapeFor(months), months, std::plus(), a, b)};
}

template <typename N>
const N* Series<N>::productOf(const N* a, const N* b)
{
    // Hours, data and traffic all grow alike, and are multiplied by one share in turn.
    Arena::Product& last = Arena::lastProduct();
    if (const Months months = Arena::months(); last.first != a || last.second != b)
        last = {a, b, fillMonths(shapeFor(months), months, std::multiplies(), a, b)};
    return static_cast<const N*>(last.shape);
}

template <typename N>
Series<N> Series<N>::ratioOf(Series part, Series whole)
{
    const Months months = Arena::months();
    const auto formula = [](const N& a, const N& b) { return ratio(a, b); };
    return {N(1), fillMonths(shapeFor(months), months, formula, part, whole)};
}

template <typename N>
Series<N> Series<N>::choiceOf(Series value, Series limit, Series then, Series otherwise)
{
    const Months months = Arena::months();
    const auto formula = [](const auto&... each) { return ifAbove(each...); };
    return {N(1), fillMonths(shapeFor(months), months, formula, value, limit, then, otherwise)};
}

template <typename N>
Series<N> Series<N>::raised(const N& exponent) const
{
    const auto formula = [exponent](const N& base) {
        return lanewise([](double share, double to) { return fractionPower(share, to); }, base, exponent);
    };
    if (isSteady())
        return formula(m_factor);
    const Months months = Arena::months();
    return {N(1), fillMonths(shapeFor(months), months, formula, *this)};
}

template <typename N>
N Series<N>::largestOfShape(Months months) const
{
    return foldMonths(
        months, (*this)[months.first], [](const auto& a, const auto& b) { return larger(a, b); },
        [](const N& value) { return value; }, *this);
}

template <typename N>
N Series<N>::sumOfProducts(const N* a, const N* b, Months months)
{
    if (a == steady() && b == steady())
        return std::max(0, months.last - months.first + 1);
    return foldMonths(months, N(0), std::plus(), std::multiplies(), a, b);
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
