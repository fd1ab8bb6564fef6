#include "model/import/vocabulary/units.h"

#include "model/base/conventions.h"
#include "model/import/vocabulary/patterns.h"

#include <QHash>

#include <array>

namespace rackoner::importing {
namespace {

struct TimeUnitRow {
    double seconds;
    const char* words;
};

constexpr double secondsPerMonth = hoursPerMonth * secondsPerHour;

/// In the order of TimeUnit.
constexpr std::array<TimeUnitRow, 8> timeUnitRows{
    {{0.001, "milliseconds millisecond millis msec ms"},
     {1, "seconds second sekunden secondes secs sec s"},
     {60, "minutes minute minuten mins min m"},
     {secondsPerHour, "hours hourly hour stunden stunde std heures heure horas hora 時間 hrs hr h"},
     {secondsPerDay, "days daily day tage tag jours jour d"},
     {7 * secondsPerDay, "weeks weekly week wochen woche semaines semaine wks wk"},
     {secondsPerMonth, "months monthly month monaten monate monat mois mths mth mons mon mos mo ヶ月 か月"},
     {monthsPerYear * secondsPerMonth,
      "years yearly annually annual year jahren jahre jahr années année ans yrs yr y 年"}}};

struct SignRow {
    const char* sign;
    const char* codes;
    bool firstIsUsual = true;
};

/// A sign comes before any that is a part of it.
constexpr std::array<SignRow, 27> signRows{{{R"(\bUS ?\$|\$ ?US\b)", "USD"},
                                            {R"(\bC(?:AN?)? ?\$|\$ ?CA\b)", "CAD"},
                                            {R"(\bAU? ?\$)", "AUD"},
                                            {R"(\bSG? ?\$)", "SGD"},
                                            {R"(\bR ?\$)", "BRL"},
                                            {R"(\bHK ?\$)", "HKD"},
                                            {R"(\bNZ ?\$)", "NZD"},
                                            {R"(\bM(?:X|ex) ?\$)", "MXN"},
                                            {R"(\bNT ?\$)", "TWD"},
                                            {R"(\b(?-i:[A-Z]{1,3})\$)", "ARS CLP COP", false},
                                            {R"(\$|\bdollars?\b)", "USD CAD AUD SGD HKD NZD MXN TWD ARS CLP COP"},
                                            {R"(€|\beuros?\b)", "EUR"},
                                            {R"(£|\bpounds?\b|\bsterling\b)", "GBP"},
                                            {R"(\bCN ?[¥￥]|元|\bRMB\b|\byuan\b)", "CNY"},
                                            {R"(円|\byen\b)", "JPY"},
                                            {"[¥￥]", "JPY CNY"},
                                            {R"(₹|₨|\bRs(?![a-z])|\brupees?\b)", "INR"},
                                            {"[₩￦]", "KRW"},
                                            {"₪", "ILS"},
                                            {"₺", "TRY"},
                                            {"₽", "RUB"},
                                            {"₴", "UAH"},
                                            {"฿", "THB"},
                                            {"₫", "VND"},
                                            {"zł", "PLN"},
                                            {R"((?<![a-z])S?Fr\.)", "CHF"},
                                            {"(?<![a-z])kr(?![a-z])", "SEK NOK DKK ISK", false}}};

constexpr const char* currencyCodes =
    "USD|EUR|GBP|CHF|JPY|CAD|AUD|NZD|SEK|NOK|DKK|ISK|PLN|CZK|HUF|RON|INR|SGD|HKD|TWD|CNY|KRW|BRL|MXN|ARS|CLP|COP|ZAR|"
    "AED|SAR|QAR|ILS|TRY|RUB|UAH|THB|VND|MYR|IDR|PHP";

} // namespace

std::span<const Choice> choicesOf(TimeUnit)
{
    static constexpr std::array choices{
        Choice{"milliseconds", QT_TRANSLATE_NOOP("Text", "Milliseconds")},
        Choice{"seconds", QT_TRANSLATE_NOOP("Text", "Seconds")},
        Choice{"minutes", QT_TRANSLATE_NOOP("Text", "Minutes")},
        Choice{"hours", QT_TRANSLATE_NOOP("Text", "Hours")},
        Choice{"days", QT_TRANSLATE_NOOP("Text", "Days")},
        Choice{"weeks", QT_TRANSLATE_NOOP("Text", "Weeks")},
        Choice{"months", QT_TRANSLATE_NOOP("Text", "Months")},
        Choice{"years", QT_TRANSLATE_NOOP("Text", "Years")},
    };
    return choices;
}

double secondsIn(TimeUnit unit)
{
    return timeUnitRows[static_cast<size_t>(unit)].seconds;
}

double hoursIn(TimeUnit unit)
{
    return secondsIn(unit) / secondsPerHour;
}

std::optional<TimeUnit> timeUnitNamed(const QString& word)
{
    static const QHash<QString, std::optional<TimeUnit>> units = [] {
        QHash<QString, std::optional<TimeUnit>> all;
        for (size_t unit = 0; unit < timeUnitRows.size(); ++unit) {
            for (const QString& each : QString::fromUtf8(timeUnitRows[unit].words).split(u' '))
                all[each] = static_cast<TimeUnit>(unit);
        }
        return all;
    }();
    return units.value(word.toLower());
}

const QString& timeUnitWords()
{
    static const QString words = [] {
        QStringList all;
        for (const TimeUnitRow& row : timeUnitRows)
            all << QString::fromUtf8(row.words).split(u' ');
        std::ranges::stable_sort(all, std::greater(), &QString::size);
        return all.join(u'|');
    }();
    return words;
}

double scaleIn(const QString& heading)
{
    static const Vocabulary<double> scales{
        {R"(\bmillions?\b|\bmio\b|百万)", 1e6},
        {"万", 1e4},
        {R"(thousand|tausend|\btsd\b|millier|千|['’(]000s?\b|\b[kt] ?(?:\p{Sc}|usd|eur|gbp|chf)|\p{Sc} ?k\b|\(k\))",
         1e3},
        {R"((?<![a-z])cents?\b|¢|\bpence\b)", 0.01},
        {R"(milli(?![a-z]))", 0.001}};
    return scales.find(heading).value_or(1);
}

NamedCurrency currencyIn(const QString& text)
{
    static const QRegularExpression code = pattern(QStringLiteral("(?<![a-z])[kt]?(%1)(?![a-z])").arg(currencyCodes));
    static const std::vector<QRegularExpression> signs = [] {
        std::vector<QRegularExpression> all(signRows.size());
        std::ranges::transform(signRows, all.begin(), [](const SignRow& row) { return pattern(row.sign); });
        return all;
    }();
    if (const QString named = code.match(text).captured(1).toUpper(); !named.isEmpty())
        return {{named}, named};
    for (size_t i = 0; i < signs.size(); ++i) {
        if (text.contains(signs[i])) {
            const QStringList codes = QString::fromUtf8(signRows[i].codes).split(u' ');
            return {codes, signRows[i].firstIsUsual ? codes.front() : QString()};
        }
    }
    return {};
}

const QString& currencyWords()
{
    static const QString words = QString::fromUtf8(currencyCodes) +
                                 QStringLiteral("|RMB|Rs\\.?|S?Fr\\.|kr\\.?|zł|元|円|dollars?|euros?|rupees?");
    return words;
}

std::optional<int> zoneOffset(const QString& name)
{
    // Some name several zones. A log that has one of them throughout gives the same hours with either.
    static const QHash<QString, std::optional<int>> offsets{
        {"WET", 0},    {"WEST", 60},  {"BST", 60},    {"CET", 60},    {"MEZ", 60},   {"CEST", 120}, {"MESZ", 120},
        {"EET", 120},  {"EEST", 180}, {"SAST", 120},  {"IDT", 180},   {"MSK", 180},  {"GST", 240},  {"PKT", 300},
        {"IST", 330},  {"ICT", 420},  {"WIB", 420},   {"SGT", 480},   {"HKT", 480},  {"AWST", 480}, {"JST", 540},
        {"KST", 540},  {"ACST", 570}, {"ACDT", 630},  {"AEST", 600},  {"AEDT", 660}, {"NZST", 720}, {"NZDT", 780},
        {"BRT", -180}, {"ART", -180}, {"ADT", -180},  {"AST", -240},  {"EDT", -240}, {"EST", -300}, {"ET", -300},
        {"CDT", -300}, {"CST", -360}, {"CT", -360},   {"MDT", -360},  {"MST", -420}, {"MT", -420},  {"PDT", -420},
        {"PST", -480}, {"PT", -480},  {"AKDT", -480}, {"AKST", -540}, {"HST", -600}};
    return offsets.value(name);
}

bool isTotalsLabel(QStringView text)
{
    static const QRegularExpression label =
        wholePattern(R"((?:grand |sub|filtered )?totals?:?|sum|overall|summe|zwischensumme|gesamt(?:ergebnis)?|合計)");
    return label.match(text).hasMatch();
}

} // namespace rackoner::importing
