#include "model/costs/numbers/series.h"

#include "model/costs/demand/fraction_power.h"
#include "model/costs/hot.h"
#include "model/costs/numbers/pack.h"

#include <numeric>

namespace rackoner {
namespace {

using Doubles = Series<double>;

// The loops over the months. Those for doubles put months side by side in a pack, and those for lanes futures.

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

RACKONER_HOT Above aboveInMonths(Months months, const Doubles value, const Doubles limit)
{
    std::int64_t count = 0;
    for (int t = months.first; t <= months.last; ++t)
        count += value[t] > limit[t] ? 1 : 0;
    return count == 0 ? Above::Never : count == months.last - months.first + 1 ? Above::Always : Above::Sometimes;
}

/// Reads a series or a shape, a month at a time.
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
            values[t] =
                (each.isUniformIn(t) && ...) ? Lanes(formula(each.in(t)[0]...)) : lanewise(formula, each.in(t)...);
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

/// The last month comes first, since futures have drifted furthest apart by then.
RACKONER_WIDE Above aboveInMonths(Months months, const Series<Lanes> value, const Series<Lanes> limit)
{
    MonthReader values(value);
    MonthReader limits(limit);
    std::int64_t count = 0;
    for (int t = months.last; t >= months.first; --t) {
        count += countAbove(values.in(t), limits.in(t));
        if (count != 0 && count != std::int64_t(months.last - t + 1) * laneCount<Lanes>)
            return Above::Sometimes;
    }
    return count == 0 ? Above::Never : Above::Always;
}

RACKONER_WIDE void raiseAll(std::span<double> shares, const double* exponents)
{
    raiseFractions(shares, [exponents](size_t i) { return exponents[i]; });
}

const double* raisedMonths(double* values, Months months, const Doubles& shares, double exponent)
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
    return {N(1), fillMonths(shapeFor(months), months, formula, value, limit, then, otherwise)};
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
