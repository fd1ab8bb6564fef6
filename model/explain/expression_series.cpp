#include "model/explain/expression_series.h"

namespace rackoner {

using Expressions = Series<Expression>;

namespace {

template <typename Function, typename... More>
Expressions monthByMonth(Function function, const More&... series)
{
    if ((series.isSteady() && ...))
        return function(series[0]...);
    return Expressions::of(Arena::months(), [&](int t) { return function(series[t]...); });
}

} // namespace

Expressions Expressions::of(Months months, const std::function<Expression(int)>& valueAt)
{
    std::vector<Expression> values(std::max(months.last, 0) + 1);
    bool isAnything = false;
    for (int t = months.first; t <= months.last; ++t)
        isAnything = !isNothing(values[t] = valueAt(t)) || values[t].hasName() || isAnything;
    Series made;
    if (isAnything)
        made.m_values = std::make_shared<const std::vector<Expression>>(std::move(values));
    return made;
}

Expressions Expressions::stepped(std::span<const Step<Expression>> steps)
{
    return of({steps.front().months.first, steps.back().months.last}, [&](int t) {
        return std::ranges::find_if(steps, [t](const Step<Expression>& step) { return step.months.contains(t); })
            ->value;
    });
}

Expressions Expressions::delayed() const
{
    return isSteady() ? *this : of(Arena::months(), [this](int t) { return (*this)[t - 1]; });
}

Expressions Expressions::named(const Caption& caption) const
{
    if (isSteady())
        return isNothing(m_steady) ? *this : Series(m_steady.named(caption));
    return of(Arena::months(), [&](int t) {
        Caption inMonth = caption;
        inMonth.month = t;
        const Expression& value = (*this)[t];
        return isNothing(value) ? 0 : value.kind() == Expression::Kind::Constant ? value : value.named(inMonth);
    });
}

Expressions Expressions::found(const Caption& caption, const std::vector<Series>& parts) const
{
    return of(Arena::months(), [&](int t) {
        std::vector<Expression> inMonth(parts.size());
        std::ranges::transform(parts, inMonth.begin(), [t](const Series& part) { return part[t]; });
        Caption dated = caption;
        dated.month = t;
        return (*this)[t].found(dated, std::move(inMonth));
    });
}

Expressions operator+(const Expressions& a, const Expressions& b)
{
    return monthByMonth(std::plus(), a, b);
}

Expressions operator-(const Expressions& a, const Expressions& b)
{
    return monthByMonth(std::minus(), a, b);
}

Expressions operator*(const Expressions& a, const Expressions& b)
{
    return monthByMonth(std::multiplies(), a, b);
}

Expressions operator/(const Expressions& a, const Expression& b)
{
    return monthByMonth(std::divides(), a, Expressions(b));
}

Expressions operator-(const Expressions& a)
{
    return monthByMonth(std::negate(), a);
}

Expressions ratio(const Expressions& part, const Expressions& whole)
{
    return monthByMonth([](const auto&... month) { return ratio(month...); }, part, whole);
}

Expressions ifAbove(const Expressions& value, const Expressions& limit, const Expressions& then,
                    const Expressions& otherwise)
{
    return monthByMonth([](const auto&... month) { return ifAbove(month...); }, value, limit, then, otherwise);
}

Expressions larger(const Expressions& a, const Expressions& b)
{
    return monthByMonth([](const auto&... month) { return larger(month...); }, a, b);
}

Expressions smaller(const Expressions& a, const Expressions& b)
{
    return monthByMonth([](const auto&... month) { return smaller(month...); }, a, b);
}

Expressions power(const Expressions& share, const Expression& exponent)
{
    return monthByMonth([](const auto&... month) { return power(month...); }, share, Expressions(exponent));
}

bool isNothing(const Expressions& series)
{
    return series.isSteady()
               ? isNothing(series.m_steady)
               : std::ranges::all_of(*series.m_values, [](const auto& value) { return isNothing(value); });
}

bool exceeds(const Expressions& series, double limit)
{
    return exceeds(series.largestIn(Arena::months()), limit);
}

Expression Expressions::largestIn(Months months) const
{
    int largest = months.first;
    for (int t = months.first; t <= months.last && !isSteady(); ++t)
        largest = exceeds((*this)[t], (*this)[largest]) ? t : largest;
    return (*this)[largest];
}

Expression Expressions::sumOver(Months months, const Series& weights) const
{
    std::vector<Expression> parts;
    for (int t = months.first; t <= months.last; ++t)
        parts.push_back(((*this)[t] * weights[t]).named(timeLabel(t), Unit::None));
    return Expression::total(std::move(parts));
}

} // namespace rackoner
