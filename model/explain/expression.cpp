#include "model/explain/expression.h"

#include "model/base/text.h"

#include <numeric>

namespace rackoner {

using ExpressionKind = Expression::Kind;

QString timeLabel(int t)
{
    return t == 0 ? Text::tr("At the start") : Text::tr("Month %1").arg(t);
}

void Expression::describe(const Reading<Expression, Option>& option, Caption& caption, QStringList& words)
{
    caption.option = option.index();
    words << option->displayName();
}

void Expression::describe(const Reading<Expression, Workload>& work, Caption&, QStringList& words)
{
    words << work->displayName();
}

void Expression::describe(RowOf row, Caption& caption, QStringList& words)
{
    if (row.scenario->leaderOf(row.row))
        caption.option = row.row;
    words << row.scenario->rowName(row.row);
}

Caption Expression::worded(Caption caption, const Name& name, const QStringList& words)
{
    const QString label = Text::tr(name.label);
    caption.label = label.contains(u"%2")   ? label.arg(words[0], words[1])
                    : label.contains(u"%1") ? label.arg(words[0])
                                            : label;
    caption.unit = name.unit;
    caption.role = name.role;
    caption.note = name.note ? Text::tr(name.note) : QString();
    return caption;
}

Expression Expression::inputAt(const Scenario& scenario, Section section, int index, const void* member, double value)
{
    const Input& input = *std::ranges::find(inputsOf(section), member,
                                            [&](const Input& each) { return each.field.address(scenario, index); });
    return {value, {Kind::Input, {}, {input.label(), input.unit}, true, {&input, index}}};
}

Expression Expression::tierInput(const Scenario& scenario, int option, const Tiers& tiers, int tier,
                                 double Tier::*number)
{
    Node node = inputAt(scenario, Section::Option, option, &tiers, 0).node();
    const bool isRate = number == &Tier::rate;
    node.tier = {tier, isRate};
    const QString rate = node.input.input->isSchedule() ? node.input.input->label() : Text::tr("Tier’s rate");
    node.caption =
        isRate ? Caption{rate, node.input.input->unit} : Caption{Text::tr("Tier’s start"), node.input.input->stepUnit};
    return {tiers[tier].*number, std::move(node)};
}

Expression Expression::extraCostInput(const Scenario& scenario, int option, int entry)
{
    const ExtraCosts& costs = scenario.options[option].extraCosts;
    Node node = inputAt(scenario, Section::Option, option, &costs, 0).node();
    node.tier = {entry, true};
    node.caption = {isolated(oneLine(costs[entry].name)), unitOf(costs[entry].basis)};
    return {costs[entry].amount, std::move(node)};
}

Expression Expression::of(Kind kind, double value, std::vector<Expression> parts)
{
    const bool isLive = std::ranges::any_of(parts, [](const Expression& part) { return part.node().isLive; });
    return {value, {kind, std::move(parts), {}, isLive}};
}

Expression Expression::total(std::vector<Expression> parts)
{
    const double sum = std::accumulate(parts.begin(), parts.end(), 0.0,
                                       [](double so, const Expression& part) { return so + part.value(); });
    return of(Kind::Total, sum, std::move(parts));
}

Expression Expression::named(Caption caption) const
{
    if (!m_node && caption.role != Name::Working)
        return *this;
    const bool isLive = node().isLive && caption.role != Name::Quantity;
    if (kind() != Kind::Total || hasName())
        return {m_value, {Kind::Named, {*this}, std::move(caption), isLive}};
    // The months of a sum get their unit with its name.
    Node total{Kind::Total, node().parts, std::move(caption), isLive};
    for (Expression& part : total.parts) {
        if (Node month = part.node(); month.caption.unit == Unit::None) {
            month.caption.unit = total.caption.unit;
            part = {part.m_value, std::move(month)};
        }
    }
    return {m_value, std::move(total)};
}

Expression Expression::found(Caption caption, std::vector<Expression> parts) const
{
    return {m_value, {Kind::Found, std::move(parts), std::move(caption)}};
}

const Expression::Node& Expression::node() const
{
    static const Node constant;
    return m_node ? *m_node : constant;
}

const Expression& Expression::chosen() const
{
    const std::vector<Expression>& parts = node().parts;
    return kind() == Kind::IfAbove ? parts[exceeds(parts[0], parts[1]) ? 2 : 3].chosen() : *this;
}

Expression operator+(const Expression& a, const Expression& b)
{
    return isNothing(b) ? a : isNothing(a) ? b : Expression::of(ExpressionKind::Add, a.value() + b.value(), {a, b});
}

Expression operator-(const Expression& a, const Expression& b)
{
    if (isNothing(b))
        return a;
    return a.m_node || b.m_node ? Expression::of(ExpressionKind::Subtract, a.value() - b.value(), {a, b})
                                : a.value() - b.value();
}

Expression operator*(const Expression& a, const Expression& b)
{
    if (isNothing(a) || isNothing(b))
        return 0;
    return a.is(1) ? b : b.is(1) ? a : Expression::of(ExpressionKind::Multiply, a.value() * b.value(), {a, b});
}

Expression operator/(const Expression& a, const Expression& b)
{
    return b.is(1) || isNothing(a) ? a : Expression::of(ExpressionKind::Divide, a.value() / b.value(), {a, b});
}

Expression operator-(const Expression& a)
{
    return isNothing(a) ? a : Expression::of(ExpressionKind::Negate, -a.value(), {a});
}

Expression power(const Expression& base, const Expression& exponent)
{
    // Excel refuses 0 to the power of 0.
    return isNothing(exponent)
               ? 1
               : Expression::of(ExpressionKind::Power, power(base.value(), exponent.value()), {base, exponent});
}

Expression larger(const Expression& a, const Expression& b)
{
    // A floor of 0 needs no mention where it does not bite, and no price can make it. Nothing typed is negative there.
    if (a.is(0) && b.value() >= 0 &&
        (!b.node().isLive || (b.kind() == ExpressionKind::Input && b.node().input.input->valid.low >= 0)))
        return b;
    return Expression::of(ExpressionKind::Larger, larger(a.value(), b.value()), {a, b});
}

Expression smaller(const Expression& a, const Expression& b)
{
    return Expression::of(ExpressionKind::Smaller, smaller(a.value(), b.value()), {a, b});
}

Expression ifAbove(const Expression& value, const Expression& limit, const Expression& then,
                   const Expression& otherwise)
{
    const Expression& now = exceeds(value, limit) ? then : otherwise;
    if (!value.node().isLive && !limit.node().isLive)
        return now;
    return Expression::of(ExpressionKind::IfAbove, now.value(), {value, limit, then, otherwise});
}

Expression roundUp(const Expression& a)
{
    return Expression::of(ExpressionKind::RoundUp, roundUp(a.value()), {a});
}

Expression sqrt(const Expression& a)
{
    return Expression::of(ExpressionKind::SquareRoot, std::sqrt(a.value()), {a});
}

Expression expm1(const Expression& a)
{
    return Expression::of(ExpressionKind::Growth, std::expm1(a.value()), {a});
}

} // namespace rackoner
