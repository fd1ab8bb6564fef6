#include "model/explain/in_words.h"

#include "model/base/text.h"
#include "model/explain/doubts.h"
#include "model/scenario/inputs/typing.h"

namespace rackoner {
namespace {

using Kind = Expression::Kind;

QString numberText(const Expression& formula, const Format& format)
{
    const Expression::Node& node = formula.node();
    const bool isSum = dimensionOf(node.caption.unit) == Dimension::Money && node.kind != Kind::Input &&
                       std::abs(formula.value()) >= 100;
    return isSum ? unitPattern(node.caption.unit).arg(format.exactMoney(formula.value()))
                 : format.typed(formula.value(), node.caption.unit);
}

/// How tightly a part binds. One that binds less than its place asks for gets brackets.
int bindingOf(const Expression& formula)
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
QString written(const Expression& whole, const Format& format, bool withValues, int leastBinding = 0)
{
    const Expression& formula = whole.chosen();
    const Expression::Node& node = formula.node();
    if (node.kind == Kind::Constant || (formula.hasName() && withValues))
        return numberText(formula, format);
    if (formula.hasName())
        return node.caption.label;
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

void collect(const Expression& formula, std::vector<Expression>& found)
{
    for (const Expression& each : formula.node().parts) {
        const Expression& part = each.chosen();
        const auto same = [&](const Expression& other) {
            return other.label() == part.label() && other.value() == part.value() &&
                   other.node().input == part.node().input;
        };
        if (!part.hasName())
            collect(part, found);
        else if (formula.node().kind == Kind::Total || std::ranges::none_of(found, same))
            found.push_back(part);
    }
}

} // namespace

ExplanationLine describe(const Expression& named, const Scenario& scenario)
{
    const Format format(scenario.currency);
    const Expression::Node& node = named.node();
    ExplanationLine text{node.caption.label, numberText(named, format), node.caption.note, {}};
    if (node.kind == Kind::Input) {
        if (node.input.input->field.type != ValueType::TierList)
            text.value = oneLine(valueText(scenario, node.input));
        const QString owner = node.input.owner().displayName(scenario);
        text.inWords = owner.isEmpty() ? sourceText(node.input.source(scenario))
                                       : owner + " · " + sourceText(node.input.source(scenario));
    } else if (node.kind == Kind::Total) {
        text.inWords = node.parts.empty() ? Text::tr("Nothing is paid") : Text::tr("The sum of its parts");
    } else if (node.kind == Kind::Named) {
        text.inWords = (written(node.parts.front(), format, false) + (node.caption.note.isEmpty() ? "" : ". ") +
                        node.caption.note);
        text.filledIn = node.parts.front().chosen().hasName() ? QString() : written(node.parts.front(), format, true);
    }
    return text;
}

std::vector<Expression> namedParts(const Expression& named)
{
    std::vector<Expression> found;
    collect(named, found);
    return found;
}

} // namespace rackoner
