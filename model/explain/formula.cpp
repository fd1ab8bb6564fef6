#include "model/explain/formula.h"

#include "model/base/text.h"
#include "model/explain/doubts.h"
#include "model/scenario/inputs/typing.h"

namespace rackoner {
namespace {

using Kind = Formula::Kind;

Formula combine(Kind kind, double value, const Formula& a, const Formula& b)
{
    return Formula(Formula::Node{kind, value, {a, b}});
}

bool isConstant(const Formula& formula, double value)
{
    return formula.node().kind == Kind::Constant && formula.value() == value;
}

QString numberText(const Formula& formula, const Format& format)
{
    const Formula::Node& node = formula.node();
    const bool isSum =
        dimensionOf(node.unit) == Dimension::Money && node.kind != Kind::Input && std::abs(node.value) >= 100;
    return isSum ? unitPattern(node.unit).arg(format.exactMoney(node.value)) : format.typed(node.value, node.unit);
}

/// How tightly a part binds. One that binds less than its place asks for gets brackets.
int bindingOf(const Formula& formula)
{
    switch (formula.node().kind) {
    case Kind::Add:
    case Kind::Subtract:
    case Kind::Growth:
        return 1;
    case Kind::Multiply:
    case Kind::Divide:
    case Kind::Negate:
        return 2;
    case Kind::Power:
        return 3;
    default:
        return 4;
    }
}

/// With names, or with values.
QString written(const Formula& formula, const Format& format, bool withValues, int leastBinding = 0)
{
    const Formula::Node& node = formula.node();
    if (node.kind == Kind::Constant || (formula.hasName() && withValues))
        return numberText(formula, format);
    if (formula.hasName())
        return node.label;
    const auto part = [&](size_t index, int binding) {
        return written(node.parts[index], format, withValues, binding);
    };
    QString text;
    switch (node.kind) {
    case Kind::Add:
        text = part(0, 1) + " + " + part(1, 1);
        break;
    case Kind::Subtract:
        text = part(0, 1) + " − " + part(1, 2);
        break;
    case Kind::Multiply:
        text = part(0, 2) + " × " + part(1, 2);
        break;
    case Kind::Divide:
        text = part(0, 2) + " ÷ " + part(1, 3);
        break;
    case Kind::Negate:
        text = "−" + part(0, 2);
        break;
    case Kind::Power:
        text = part(0, 4) + " ^ " + part(1, 4);
        break;
    case Kind::Growth:
        text = "e ^ " + part(0, 4) + " − 1";
        break;
    case Kind::SquareRoot:
        return "√" + part(0, 4);
    case Kind::RoundUp:
        return Text::tr("%1, rounded up").arg(part(0, 4));
    default:
        return (node.kind == Kind::Larger ? Text::tr("the larger of (%1) and (%2)")
                                          : Text::tr("the smaller of (%1) and (%2)"))
            .arg(part(0, 0), part(1, 0));
    }
    return bindingOf(formula) < leastBinding ? u'(' + text + u')' : text;
}

void collect(const Formula& formula, std::vector<Formula>& found)
{
    for (const Formula& part : formula.node().parts) {
        const auto same = [&](const Formula& other) {
            return other.node().label == part.node().label && other.value() == part.value() &&
                   other.node().input == part.node().input;
        };
        if (!part.hasName())
            collect(part, found);
        else if (formula.node().kind == Kind::Total || std::ranges::none_of(found, same))
            found.push_back(part);
    }
}

} // namespace

Formula Formula::named(const QString& label, Unit unit, const Formula& expression, const QString& note)
{
    return Formula(Node{Kind::Named, expression.value(), {expression}, label, unit, note});
}

Formula Formula::total(const QString& label, std::vector<Formula> parts, Unit unit)
{
    double sum = 0;
    for (const Formula& part : parts)
        sum += part.value();
    return Formula(Node{Kind::Total, sum, std::move(parts), label, unit});
}

Formula Formula::planned(const QString& label, double value, Unit unit, const QString& note, std::vector<Formula> parts)
{
    return Formula(Node{Kind::Planned, value, std::move(parts), label, unit, note});
}

Formula operator+(const Formula& a, const Formula& b)
{
    return isConstant(a, 0) ? b : isConstant(b, 0) ? a : combine(Kind::Add, a.value() + b.value(), a, b);
}

Formula operator-(const Formula& a, const Formula& b)
{
    return isConstant(b, 0) ? a : combine(Kind::Subtract, a.value() - b.value(), a, b);
}

Formula operator*(const Formula& a, const Formula& b)
{
    return isConstant(a, 1) ? b : isConstant(b, 1) ? a : combine(Kind::Multiply, a.value() * b.value(), a, b);
}

Formula operator/(const Formula& a, const Formula& b)
{
    return isConstant(b, 1) ? a : combine(Kind::Divide, a.value() / b.value(), a, b);
}

Formula operator-(const Formula& a)
{
    return Formula(Formula::Node{Kind::Negate, -a.value(), {a}});
}

Formula pow(const Formula& base, const Formula& exponent)
{
    return combine(Kind::Power, std::pow(base.value(), exponent.value()), base, exponent);
}

Formula max(const Formula& a, const Formula& b)
{
    return combine(Kind::Larger, std::max(a.value(), b.value()), a, b);
}

Formula min(const Formula& a, const Formula& b)
{
    return combine(Kind::Smaller, std::min(a.value(), b.value()), a, b);
}

Formula roundUp(const Formula& a)
{
    return Formula(Formula::Node{Kind::RoundUp, roundUp(a.value()), {a}});
}

Formula sqrt(const Formula& a)
{
    return Formula(Formula::Node{Kind::SquareRoot, std::sqrt(a.value()), {a}});
}

Formula expm1(const Formula& a)
{
    return Formula(Formula::Node{Kind::Growth, std::expm1(a.value()), {a}});
}

FormulaText describe(const Formula& named, const Scenario& scenario)
{
    const Format format(scenario.currency);
    const Formula::Node& node = named.node();
    FormulaText text{node.label, numberText(named, format), node.note, {}};
    if (node.kind == Kind::Input) {
        if (node.input.input->field.type != ValueType::TierList)
            text.value = oneLine(valueText(scenario, node.input));
        const QString owner = node.input.owner().displayName(scenario);
        text.inWords = owner.isEmpty() ? sourceText(node.input.source(scenario))
                                       : owner + " · " + sourceText(node.input.source(scenario));
    } else if (node.kind == Kind::Total) {
        text.inWords = node.parts.empty() ? Text::tr("Nothing is paid") : Text::tr("The sum of its parts");
    } else if (node.kind == Kind::Named) {
        text.inWords = (written(node.parts.front(), format, false) + (node.note.isEmpty() ? "" : ". ") + node.note);
        text.filledIn = node.parts.front().hasName() ? QString() : written(node.parts.front(), format, true);
    }
    return text;
}

std::vector<Formula> namedParts(const Formula& named)
{
    std::vector<Formula> found;
    collect(named, found);
    return found;
}

} // namespace rackoner
