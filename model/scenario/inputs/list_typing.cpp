#include "model/scenario/inputs/list_typing.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/inputs/list_rules.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"

#include <QRegularExpression>

namespace rackoner {
namespace {

/// Calls `read` with the cells of each entry. `hint` is the error for an entry with too few cells or too many.
template <typename Read>
void forEachEntry(const QString& text, int fewestCells, int mostCells, const QString& hint, Read read)
{
    for (const QString& entry : text.split(u';')) {
        if (const QStringList cells = entry.split(u':'); cells.size() >= fewestCells && cells.size() <= mostCells)
            read(cells);
        else if (!entry.trimmed().isEmpty())
            throw Error(hint);
    }
}

int monthIn(const QString& cell, const Format& format)
{
    return static_cast<int>(parseBoxNumber(cell, Unit::Months, listedMonths, format));
}

Tiers parseTiers(const QString& text, const Input& input, const Format& format)
{
    Tiers tiers;
    forEachEntry(
        text, 2, 2,
        input.isSchedule()
            ? Text::tr(
                  "Write each step as its months and its share with a colon between, and put semicolons between steps.")
            : Text::tr(
                  "Write each tier as its start and its rate with a colon between, and put semicolons between tiers."),
        [&](const QStringList& cells) {
            tiers.append({parseNumber(cells[0], input.stepUnit, format), parseNumber(cells[1], input, format)});
        });
    return tiers;
}

RunPeriods parsePeriods(const QString& text, const Format& format)
{
    RunPeriods periods;
    forEachEntry(
        text, 2, 2,
        Text::tr("Write each period as the months until it starts and its weeks, with a colon between: 3: 6; 9: 6."),
        [&](const QStringList& cells) {
            periods.append({monthIn(cells[0], format), parseNumber(cells[1], Unit::Weeks, format)});
        });
    return periods;
}

MonthlyFactors parseFactors(const QString& text, const Format& format)
{
    const bool byCommas = !text.contains(u';') && format.locale().decimalPoint() != u",";
    MonthlyFactors factors;
    for (const QString& cell : text.split(byCommas ? u',' : u';')) {
        if (!cell.trimmed().isEmpty())
            factors << parseNumber(cell, Unit::Factor, format);
        else if (!text.trimmed().endsWith(u';') && !text.trimmed().isEmpty())
            throw Error(Text::tr("A month is empty. Write 0 if it has no demand."));
    }
    return factors;
}

GpuSpeeds parseSpeeds(const QString& text, const Format& format)
{
    GpuSpeeds speeds;
    forEachEntry(text, 2, 2, Text::tr("Write each GPU model and its speed with a colon between: B200: 2.2; A100: 0.5."),
                 [&](const QStringList& cells) {
                     if (speeds.contains(cells[0].trimmed()))
                         throw Error(Text::tr("It names %1 twice.").arg(oneLine(cells[0])));
                     speeds.insert(cells[0].trimmed(), parseNumber(cells[1], Unit::Factor, format));
                 });
    return speeds;
}

ExtraCosts parseCosts(const QString& text, const Format& format)
{
    using Basis = ExtraCost::Basis;
    const QString hint = Text::tr("Write extra costs like this, where the 3 is a month: %1")
                             .arg(QStringLiteral("A: once: -5000: 3; B: monthly: 400; C: share: 20%"));
    ExtraCosts costs;
    forEachEntry(text, 3, 4, hint, [&](const QStringList& cells) {
        static const Input share{.unit = Unit::Share, .valid = extraShares, .plausible = {-1, 0.99}};
        const auto basis = static_cast<Basis>(parseBoxChoice(cells[1], choicesOf(Basis{})).index);
        if (cells.size() == 4 && basis != Basis::Once)
            throw Error(hint);
        costs.append(
            {cells[0].trimmed(), basis,
             basis == Basis::Share ? parseNumber(cells[2], share, format) : parseNumber(cells[2], Unit::Money, format),
             cells.size() == 4 ? monthIn(cells[3], format) : 0});
    });
    return costs;
}

QString costText(const ExtraCost& cost, const Format& format)
{
    QStringList cells{isolated(oneLine(cost.name)), labelOf(choiceOf(cost.basis)),
                      format.typed(cost.amount, cost.basis == ExtraCost::Basis::Share ? Unit::Share : Unit::Money)};
    if (cost.month > 0)
        cells << format.typed(cost.month, Unit::Months);
    return cells.join(u": ");
}

} // namespace

Value parseListValue(const QString& text, const Input& input, const Format& format)
{
    const ValueType type = input.field.type;
    return type == ValueType::TierList     ? Value(parseTiers(text, input, format))
           : type == ValueType::PeriodList ? Value(parsePeriods(text, format))
           : type == ValueType::FactorList ? Value(parseFactors(text, format))
           : type == ValueType::SpeedList  ? Value(parseSpeeds(text, format))
                                           : Value(parseCosts(text, format));
}

QString listText(const Value& value, const Input& input, const Format& format)
{
    QStringList entries;
    if (const auto* tiers = std::get_if<Tiers>(&value)) {
        for (const Tier& tier : *tiers)
            entries << format.typed(tier.from, input.stepUnit) + ": " +
                           format.typed(tier.rate, input.unit == Unit::Share ? Unit::Share : Unit::Money);
    } else if (const auto* periods = std::get_if<RunPeriods>(&value)) {
        for (const RunPeriod& period : *periods)
            entries << format.typed(period.fromMonth, Unit::Months) + ": " + format.typed(period.weeks, Unit::Weeks);
    } else if (const auto* factors = std::get_if<MonthlyFactors>(&value)) {
        for (const double factor : *factors)
            entries << format.typed(factor, Unit::None);
    } else if (const auto* speeds = std::get_if<GpuSpeeds>(&value)) {
        for (const auto& [model, speed] : speeds->asKeyValueRange())
            entries << isolated(oneLine(model)) + ": " + format.typed(speed, Unit::None);
    } else {
        for (const ExtraCost& cost : std::get<ExtraCosts>(value))
            entries << costText(cost, format);
    }
    return entries.join(u"; ");
}

} // namespace rackoner
