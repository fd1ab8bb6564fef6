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

/// Without what a choice has made pointless, such as a factor of 1.
const Expression& simplified(const Expression& whole)
{
    const Expression& formula = whole.chosen();
    const std::vector<Expression>& parts = formula.node().parts;
    if (formula.kind() != Kind::Multiply)
        return formula;
    const Expression& factor = parts[1].chosen();
    return factor.kind() == Kind::Constant && factor.value() == 1 ? simplified(parts[0]) : formula;
}

std::optional<int> optionOf(const Expression& named)
{
    const Expression::Node& node = named.node();
    return node.kind == Kind::Input && node.input.owner().section == Section::Option ? node.input.index
                                                                                     : node.caption.option;
}

/// Writes one formula, with names or with values.
struct FormulaWriter {
    const Scenario& scenario;
    const Format& format;
    /// Its parts with names. Null to write values.
    const std::vector<Expression>* names;

    /// A name says whose it is where two options have it.
    QString nameOf(const Expression& named) const
    {
        const std::optional<int> option = optionOf(named);
        const bool isShared = std::ranges::any_of(*names, [&](const Expression& other) {
            return other.label() == named.label() && optionOf(other) != option;
        });
        return option && isShared ? Text::tr("%1 (%2)", "a name, and the option that it is of")
                                        .arg(named.label(), scenario.options[*option].displayName())
                                  : named.label();
    }

    /// All that a nest of `kind` chooses among.
    QStringList candidates(const Expression& whole, Kind kind) const
    {
        const Expression& formula = simplified(whole);
        return formula.kind() == kind
                   ? candidates(formula.node().parts[0], kind) + candidates(formula.node().parts[1], kind)
                   : QStringList(written(formula));
    }

    /// A part that binds less tightly than its place asks for gets brackets.
    QString written(const Expression& whole, int leastBinding = 0) const
    {
        const Expression& formula = simplified(whole);
        if (formula.kind() == Kind::Constant || formula.hasName())
            return names && formula.hasName() ? nameOf(formula) : numberText(formula, format);
        const auto part = [&](size_t index, int binding) { return written(formula.node().parts[index], binding); };
        const auto bound = [&](int binding, const QString& text) {
            return binding < leastBinding ? u'(' + text + u')' : text;
        };
        switch (formula.kind()) {
        case Kind::Add:
            return bound(1, part(0, 1) + " + " + part(1, 1));
        case Kind::Subtract:
            return bound(1, part(0, 1) + " − " + part(1, 2));
        case Kind::Multiply:
            return bound(2, part(0, 2) + " × " + part(1, 2));
        case Kind::Divide:
            return bound(2, part(0, 2) + " ÷ " + part(1, 3));
        case Kind::Negate:
            return bound(2, "−" + part(0, 2));
        case Kind::Power:
            return bound(3, part(0, 4) + " ^ " + part(1, 4));
        case Kind::Growth:
            return bound(1, "e ^ " + part(0, 4) + " − 1");
        case Kind::SquareRoot:
            return "√" + part(0, 4);
        case Kind::RoundUp:
            return Text::tr("%1, rounded up").arg(part(0, 4));
        case Kind::Larger:
        case Kind::Smaller:
            return (formula.kind() == Kind::Larger ? Text::tr("the largest of (%1)") : Text::tr("the smallest of (%1)"))
                .arg(candidates(formula, formula.kind()).join(u"; "));
        case Kind::Constant:
        case Kind::Input:
        case Kind::Found:
        case Kind::Named:
        case Kind::Total:
        case Kind::IfAbove:
            break;
        }
        return numberText(formula, format);
    }
};

void collect(const Expression& formula, std::vector<Expression>& found)
{
    for (const Expression& each : formula.node().parts) {
        const Expression& part = each.chosen();
        const auto same = [&](const Expression& other) {
            return other.label() == part.label() && other.value() == part.value() &&
                   other.node().input == part.node().input && optionOf(other) == optionOf(part);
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
        if (!node.tier)
            text.value = oneLine(valueText(named.value(), *node.input.input, format));
        const QString owner = node.input.owner().displayName(scenario);
        text.inWords = owner.isEmpty() ? sourceText(node.input.source(scenario))
                                       : owner + " · " + sourceText(node.input.source(scenario));
    } else if (node.kind == Kind::Total) {
        text.inWords = node.parts.empty() ? Text::tr("Nothing is paid") : Text::tr("The sum of its parts");
    } else if (node.kind == Kind::Named) {
        const std::vector<Expression> names = namedParts(named);
        const Expression& formula = simplified(node.parts.front());
        text.inWords = FormulaWriter{scenario, format, &names}.written(formula) +
                       (node.caption.note.isEmpty() ? "" : ". ") + node.caption.note;
        text.filledIn = formula.hasName() ? QString() : FormulaWriter{scenario, format, nullptr}.written(formula);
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
