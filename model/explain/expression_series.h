#pragma once

#include "model/costs/numbers/series.h"
#include "model/explain/expression.h"

namespace rackoner {

/// An expression for each month, or one for all of them. It does what any Series does, month by month.
template <>
class Series<Expression> {
public:
    using Node = Expression::Node;

    Series(Expression value = 0) : m_steady(std::move(value)) {}
    Series(double value) : m_steady(value) {}

    static Series of(Months months, const std::function<Expression(int)>& valueAt);
    static Series stepped(std::span<const Step<Expression>> steps);

    const Expression& operator[](int t) const { return m_values ? (*m_values)[t] : m_steady; }
    double inLane(int /*lane*/, int t) const { return (*this)[t].value(); }
    bool isSteady() const { return !m_values; }
    bool hasShapeOf(const Series& /*other*/) const { return false; }
    Series within(Months /*months*/) const { return *this; }
    Series delayed() const;

    Series named(const Caption& caption) const;
    Series found(const Caption& caption, const std::vector<Series>& parts) const;

    friend Series operator+(const Series& a, const Series& b);
    friend Series operator-(const Series& a, const Series& b);
    friend Series operator*(const Series& a, const Series& b);
    friend Series operator/(const Series& a, const Expression& b);
    friend Series operator-(const Series& a);
    friend Series ratio(const Series& part, const Series& whole);
    friend Series ifAbove(const Series& value, const Series& limit, const Series& then, const Series& otherwise);
    friend Series larger(const Series& a, const Series& b);
    friend Series smaller(const Series& a, const Series& b);
    friend Series power(const Series& share, const Expression& exponent);
    friend bool isNothing(const Series& series);
    friend bool exceeds(const Series& series, double limit);
    friend bool exceeds(const Series& series, const Series& limit) { return exceeds(series - limit, 0); }

    /// That of the first month which has the largest value.
    Expression largestIn(Months months) const;
    Expression sumOver(Months months, const Series& weights) const;

private:
    Expression m_steady;
    /// Indexed by time. Null if it is steady.
    std::shared_ptr<const std::vector<Expression>> m_values;
};

} // namespace rackoner
