#include "model/scenario/inputs/typing.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/inputs/list_typing.h"
#include "model/scenario/inputs/validation.h"

#include <QRegularExpression>

#include <vector>

namespace rackoner {
namespace {

/// What may follow the digits, and what it multiplies them by.
struct Suffix {
    QStringList spellings;
    double times = 1;
    double dividedBy = 1;
};

struct Spellings {
    const char* english;
    const char* comment;
};

QStringList wordsIn(const QString& list)
{
    return list.normalized(QString::NormalizationForm_KC).toLower().split(u' ', Qt::SkipEmptyParts);
}

/// English ones count in every language, since presets and imported files are written with them.
QStringList words(const Spellings& spellings)
{
    return wordsIn(QLatin1String(spellings.english)) + wordsIn(Text::tr(spellings.english, spellings.comment));
}

std::vector<Suffix> suffixesOf(Dimension dimension)
{
    const Suffix thousands{words(QT_TRANSLATE_NOOP3("Text", "k thousand", "typed after a number")), 1e3};
    const Suffix millions{words(QT_TRANSLATE_NOOP3("Text", "m mn million", "typed after a number")), 1e6};
    // Not these: a German or French billion is a thousand English ones.
    const Suffix billions{wordsIn(Text::tr("b bn billion", "typed after a number")), 1e9};
    const QStringList minutes = words(QT_TRANSLATE_NOOP3("Text", "min mins minute minutes", "typed after a number"));
    const QStringList hours = words(QT_TRANSLATE_NOOP3("Text", "h hr hrs hour hours", "typed after a number"));
    const QStringList days = words(QT_TRANSLATE_NOOP3("Text", "d day days", "typed after a number"));
    const QStringList weeks = words(QT_TRANSLATE_NOOP3("Text", "w wk week weeks", "typed after a number"));
    const QStringList months = words(QT_TRANSLATE_NOOP3("Text", "m mo month months", "typed after a number"));
    switch (dimension) {
    case Dimension::Share:
        return {{words(QT_TRANSLATE_NOOP3("Text", "percent", "typed after a number")) << "%", 1, 100}};
    case Dimension::Hours:
        return {{minutes, 1, minutesPerHour}, {hours}, {days, hoursPerDay}, {weeks, daysPerWeek * hoursPerDay}};
    case Dimension::Days:
        return {{hours, 1, hoursPerDay}, {days}, {weeks, daysPerWeek}};
    case Dimension::Weeks:
        return {{days, 1, daysPerWeek}, {weeks}, {months, weeksPerMonth}};
    case Dimension::Minutes:
        return {{words(QT_TRANSLATE_NOOP3("Text", "s sec second seconds", "typed after a number")), 1, 60},
                {minutes},
                {hours, minutesPerHour}};
    case Dimension::Months:
        return {{months},
                {words(QT_TRANSLATE_NOOP3("Text", "y yr yrs year years", "typed after a number")), monthsPerYear}};
    case Dimension::Money:
    case Dimension::Plain:
        break;
    }
    return {thousands, millions, billions, {{"万"}, 1e4}, {{"億"}, 1e8}, {{"兆"}, 1e12}};
}

QString withoutSpaces(QString text)
{
    return text.removeIf([](QChar letter) { return letter.isSpace(); }).toLower();
}

/// Takes away the unit that the box itself shows, and the scenario's own currency.
QString withoutUnit(QString text, Unit unit, const Format& format)
{
    for (const bool one : {false, true}) {
        const QString shown = withoutSpaces(unitPattern(unit, one).arg(QString()));
        if (!shown.isEmpty() && text.endsWith(shown)) {
            // The "h" of "3month" is not a unit: only letters that stand alone, or after k or m, are.
            const QString rest = text.chopped(shown.size());
            if (!shown.front().isLetter() || dimensionOf(unit) == Dimension::Plain ||
                (!rest.isEmpty() && !rest.back().isLetter()))
                text = rest;
            break;
        }
    }
    if (dimensionOf(unit) != Dimension::Money)
        return text;
    for (const QString& label : {format.currency(), format.symbol()}) {
        const QString sign = withoutSpaces(label);
        if (text.startsWith(sign))
            text.remove(0, sign.size());
        else if (text.startsWith(u'-' + sign))
            text.remove(1, sign.size());
        else if (text.endsWith(sign))
            text.chop(sign.size());
    }
    return text;
}

struct Typed {
    double number = 0;
    bool bare = true;
};

std::optional<Typed> read(const QString& text, Unit unit, const Format& format)
{
    static const QRegularExpression shape(QStringLiteral(R"(^([+-]?[\d.,'’]*\d[.,]?(?:e[+-]?\d+)?)(\D*)$)"));
    // A group of digits after a lone zero can only be decimals, in another locale's spelling.
    static const QRegularExpression leadingZero(QStringLiteral(R"(^[+-]?0+(\D))"));

    // Between digits, a space can only group thousands.
    static const QRegularExpression straySpace(QStringLiteral(R"(\d\s+(?!\d{3}(?!\d))\d)"));

    const QString normal = text.normalized(QString::NormalizationForm_KC);
    if (normal.contains(straySpace))
        return std::nullopt;
    QString plain = withoutSpaces(normal);
    plain.replace(u'−', u'-').replace(u'–', u'-');
    const QRegularExpressionMatch parts = shape.match(withoutUnit(plain, unit, format));
    if (!parts.hasMatch() || leadingZero.match(parts.captured(1)).captured(1) == format.locale().groupSeparator())
        return std::nullopt;
    bool ok = false;
    const double number = format.locale().toDouble(parts.captured(1), &ok);
    if (!ok)
        return std::nullopt;
    if (parts.captured(2).isEmpty())
        return Typed{number};
    for (const Suffix& suffix : suffixesOf(dimensionOf(unit))) {
        if (suffix.spellings.contains(parts.captured(2))) {
            // Rounded to 15 digits, so that 1.1k is 1100 and 7.3% is 0.073, as if typed in full.
            const double scaled = number * suffix.times / suffix.dividedBy;
            return Typed{QString::number(scaled, 'g', 15).toDouble(), false};
        }
    }
    return std::nullopt;
}

Typed readOrThrow(const QString& text, Unit unit, const Format& format)
{
    if (const auto typed = read(text, unit, format))
        return *typed;
    const Dimension dimension = dimensionOf(unit);
    const double example = dimension == Dimension::Share ? 0.125 : dimension == Dimension::Months ? 36 : 1250.5;
    throw Error(Text::tr("“%1” cannot be read here. Type a number such as %2.")
                    .arg(oneLine(text), format.typed(example, unit)));
}

QString asKey(const QString& text)
{
    return text.simplified().toLower().replace(u' ', u'_').replace(u'-', u'_');
}

std::optional<bool> parseFlag(const QString& text)
{
    const QString word = asKey(text);
    if (word == u"true" || word == u"yes" || word == u"on" || word == u"1")
        return true;
    if (word == u"false" || word == u"no" || word == u"off" || word == u"0")
        return false;
    return std::nullopt;
}

/// eu,us or ["eu", "us"].
QStringList parseList(QString text)
{
    if (text.startsWith(u'[') && text.endsWith(u']'))
        text = text.mid(1, text.size() - 2).remove(u'"');
    QStringList items;
    for (const QString& item : text.split(u',')) {
        if (!item.trimmed().isEmpty())
            items << item.trimmed();
    }
    return items;
}

} // namespace

double parseNumber(const QString& text, Unit unit, const Format& format)
{
    return readOrThrow(text, unit, format).number;
}

bool lacksPercentSign(double number, const Input& input)
{
    const Range& usual = input.plausible;
    if (dimensionOf(input.unit) != Dimension::Share || usual.holds(number) || !usual.holds(number / 100))
        return false;
    // People try a discount of 0.7, or a share of 1 for all of it, to see what happens.
    constexpr double farBeyond = 3;
    return std::abs(number) > farBeyond * usual.high || (std::abs(number) >= 1 && number != input.valid.high);
}

double parseNumber(const QString& text, const Input& input, const Format& format)
{
    const Typed typed = readOrThrow(text, input.unit, format);
    if (!typed.bare || !lacksPercentSign(typed.number, input))
        return typed.number;
    const QString large = format.typed(typed.number, Unit::Share);
    QStringList sentences{Text::tr("“%1” would mean %2. Write %3 or %4.")
                              .arg(oneLine(text), large, format.typed(typed.number / 100, Unit::Share),
                                   format.typed(typed.number / 100, Unit::None))};
    if (input.valid.holds(typed.number))
        sentences << Text::tr("If you do mean %1, write it with the percent sign.").arg(large);
    throw Error(sentences.join(u' '));
}

double parseBoxNumber(const QString& text, Unit unit, const Range& valid, const Format& format)
{
    const Typed typed = readOrThrow(text, unit, format);
    double number = typed.number;
    if (typed.bare && dimensionOf(unit) == Dimension::Share) {
        const double percentage = QString::number(number / 100, 'g', 15).toDouble();
        if (valid.holds(percentage) || !valid.holds(number))
            number = percentage;
    }
    if (valid.holds(number))
        return number;
    const QString low = format.typed(valid.low, unit);
    if (number < valid.low && valid.high >= Range().high)
        throw Error(Text::tr("Type %1 or more.").arg(low));
    throw Error((valid.whole ? Text::tr("Type a whole number from %1 to %2.") : Text::tr("Type a value from %1 to %2."))
                    .arg(low, format.typed(valid.high, unit)));
}

std::optional<Chosen> findChoice(const QString& text, std::span<const Choice> choices)
{
    const QString wanted = asKey(text);
    for (int i = 0; i < countOf(choices); ++i) {
        if (wanted == QLatin1String(choices[i].key))
            return Chosen{i};
    }
    return std::nullopt;
}

Chosen parseBoxChoice(const QString& text, std::span<const Choice> choices)
{
    if (const auto chosen = findChoice(text, choices))
        return *chosen;
    QStringList labels;
    std::vector<Chosen> matches;
    for (int i = 0; i < countOf(choices); ++i) {
        labels << labelOf(choices[i]);
        if (asKey(labels.back()).startsWith(asKey(text)))
            matches.push_back({i});
    }
    if (matches.size() != 1)
        throw Error(Text::tr("Type one of: %1.").arg(labels.join(u", ")));
    return matches.front();
}

QDate parseMonth(const QString& text)
{
    return QDate::fromString(text.trimmed(), QStringLiteral("yyyy-M"));
}

QString monthKey(QDate month)
{
    return month.toString(QStringLiteral("yyyy-MM"));
}

QString valueText(const Scenario& scenario, const InputRef& ref)
{
    const Value value = ref.get(scenario);
    const Format format(scenario.currency);
    const auto* number = std::get_if<double>(&value);
    return number && value != leftOutValue(*ref.input) ? format.ofInput(*number, ref.input->unit)
                                                       : valueText(value, *ref.input, format);
}

QString valueText(const Value& value, const Input& input, const Format& format)
{
    if (input.blankText && value == leftOutValue(input))
        return input.blank();
    if (const auto* number = std::get_if<double>(&value))
        return format.typed(*number, input.unit);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? Text::tr("Yes") : Text::tr("No");
    if (const auto* chosen = std::get_if<Chosen>(&value))
        return labelOf(input.field.choices[chosen->index]);
    if (const auto* list = std::get_if<QStringList>(&value))
        return list->isEmpty() ? input.blank() : list->join(u", ");
    if (const auto* text = std::get_if<QString>(&value))
        return *text;
    if (const auto* month = std::get_if<QDate>(&value))
        return monthKey(*month);
    return std::holds_alternative<std::monostate>(value) ? QString() : listText(value, input, format);
}

Value parseValue(const QString& text, const Input& input, const QString& key, const Format& format)
{
    const QString trimmed = text.trimmed();
    if (input.field.mayBeUnset && (trimmed.isEmpty() || trimmed == u"null" ||
                                   (input.field.type == ValueType::Number && asKey(trimmed) == u"none")))
        return {};
    const auto namingKey = [&](const auto& parse) -> Value {
        try {
            return parse();
        } catch (const Error& error) {
            throw errorAbout(key, error);
        }
    };
    switch (input.field.type) {
    case ValueType::Text:
        return text;
    case ValueType::List:
        return parseList(trimmed);
    case ValueType::Month:
        if (const QDate month = parseMonth(trimmed); month.isValid() || trimmed.isEmpty())
            return month;
        break;
    case ValueType::TierList:
    case ValueType::PeriodList:
    case ValueType::FactorList:
    case ValueType::SpeedList:
    case ValueType::CostList:
        return namingKey(
            [&] { return parseListValue(asKey(trimmed) == u"none" ? QString() : trimmed, input, format); });
    case ValueType::Flag:
        if (const auto flag = parseFlag(trimmed))
            return *flag;
        break;
    case ValueType::Choice:
        if (const auto chosen = findChoice(trimmed, input.field.choices))
            return *chosen;
        break;
    case ValueType::Number:
        return namingKey([&] { return parseNumber(trimmed, input, format); });
    }
    throw Error(wrongValueMessage(key, Text::tr("“%1”").arg(text), input));
}

} // namespace rackoner
