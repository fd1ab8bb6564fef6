#include "model/costs/numbers/series.h"

#include "model/costs/numbers/month_loops.h"

namespace rackoner {
namespace {

RACKONER_HOT Above aboveInMonths(Months months, const Series<double> value, const Series<double> limit)
{
    std::int64_t count = 0;
    for (int t = months.first; t <= months.last; ++t)
        count += value[t] > limit[t] ? 1 : 0;
    return howOften(count, months.last - months.first + 1);
}

/// The last month comes first, since futures have drifted furthest apart by then.
RACKONER_WIDE Above aboveInMonths(Months months, const Series<Lanes> value, const Series<Lanes> limit)
{
    MonthReader values(value);
    MonthReader limits(limit);
    std::int64_t count = 0;
    std::int64_t all = 0;
    for (int t = months.last; t >= months.first && howOften(count, all) != Above::Sometimes; --t) {
        if (t < months.last && values.repeatsIn(t + 1) && limits.repeatsIn(t + 1))
            continue;
        count += countAbove(values.in(t), limits.in(t));
        all += laneCount<Lanes>;
    }
    return howOften(count, all);
}

const double* raisedMonths(double* values, Months months, const Series<double>& shares, double exponent)
{
    std::array<double, maxHorizonMonths + 1> exponents;
    for (int t = months.first; t <= months.last; ++t) {
        values[t] = shares[t];
        exponents[t] = exponent;
    }
    raiseAll({values + months.first, values + std::max(months.first, months.last + 1)},
             exponents.data() + months.first);
    return values;
}

const Lanes* raisedMonths(Lanes* values, Months months, const Series<Lanes>& shares, const Lanes& exponent)
{
    const Lanes::Values& exponents = exponent.copied();
    for (int t = months.first; t <= months.last; ++t) {
        Lanes::Values& raised = shares[t].copied();
        raiseAll(raised, exponents.data());
        values[t] = Lanes(raised);
    }
    return values;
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
Series<N> Series<N>::plainest(const N* values, const Series& like)
{
    const Months months = Arena::months();
    const auto isAlways = [&](const Series& other) {
        int t = months.last;
        while (t >= months.first && values[t] == other[t])
            --t;
        return t < months.first;
    };
    const Series steady = laneOf(values[months.first], 0);
    return isAlways(steady) ? steady : isAlways(like) ? like : Series(N(1), values);
}

template <typename N>
Above Series<N>::howOftenInShapes(Series value, Series limit)
{
    return aboveInMonths(Arena::months(), value, limit);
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
    const auto formula = [](double a, double b) { return ratio(a, b); };
    return {N(1), fillMonths(shapeFor(months), months, formula, part, whole)};
}

template <typename N>
Series<N> Series<N>::largerOf(Series a, Series b)
{
    const Months months = Arena::months();
    const auto formula = [](double first, double second) { return larger(first, second); };
    return {N(1), fillMonths(shapeFor(months), months, formula, a, b)};
}

template <typename N>
Series<N> Series<N>::choiceOf(Series value, Series limit, Series then, Series otherwise)
{
    const Months months = Arena::months();
    const auto formula = [](double a, double b, double c, double d) { return ifAbove(a, b, c, d); };
    return plainest(fillMonths(shapeFor(months), months, formula, value, limit, then, otherwise), then);
}

template <typename N>
Series<N> Series<N>::raised(const N& exponent) const
{
    if (isSteady()) {
        N raised = 0;
        return *raisedMonths(&raised, Months::only(0), *this, exponent);
    }
    const Months months = Arena::months();
    return {N(1), raisedMonths(shapeFor(months), months, *this, exponent)};
}

template <typename N>
N Series<N>::largestOfShape(Months months) const
{
    return foldMonths(
        months, (*this)[months.first], [](double a, double b) { return larger(a, b); },
        [](double value) { return value; }, *this);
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
