#include "model/import/io/notation.h"

#include "model/base/conventions.h"
#include "model/base/text.h"
#include "model/import/io/bytes.h"
#include "model/import/io/written_times.h"
#include "model/import/vocabulary/patterns.h"

#include <QRegularExpression>

#include <charconv>

namespace rackoner::importing {
namespace {

constexpr double largestNumber = 1e19;

bool isDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, [](char letter) { return letter >= '0' && letter <= '9'; });
}

/// Whether 1.234 or 1,234 could be a whole number in groups of three.
bool mayBeGrouped(std::string_view text, size_t mark)
{
    const size_t sign = text.starts_with('-') ? 1 : 0;
    return text.size() - mark == 4 && mark > sign && mark - sign <= 3 && text[sign] != '0' &&
           isDigits(text.substr(mark + 1));
}

std::optional<double> plainNumber(std::string_view text)
{
    double value = 0;
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool isRead = error == std::errc() && end == text.data() + text.size() && std::abs(value) < largestNumber;
    return isRead ? std::optional(value + 0.0) : std::nullopt;
}

} // namespace

bool meansNothing(std::string_view cell)
{
    using namespace std::string_view_literals;
    static constexpr std::array words{"null"sv, "none"sv, "unknown"sv, "n/a"sv,       "[n/a]"sv,
                                      "na"sv,   "nan"sv,  "nat"sv,     "undefined"sv, "-"sv};
    return std::ranges::any_of(words, [&](std::string_view word) {
        return word.size() == cell.size() && qstrnicmp(word.data(), countOf(word), cell.data(), countOf(cell)) == 0;
    });
}

Notation::Notation(const ImportOptions& options, NotationStyle& style, bool semicolons)
    : m_options(options), m_style(style), m_semicolons(semicolons)
{
}

template <typename Way>
void Notation::note(Evidence& evidence, Way& habit, const std::optional<Way>& given, Way way)
{
    const bool isFirst = !evidence.seen[0] && !evidence.seen[1];
    evidence.seen[static_cast<size_t>(way)] = true;
    if (isFirst && !given && std::exchange(habit, way) != way && !evidence.firstDoubtful.isEmpty())
        throw ReadAgain();
}

std::optional<double> Notation::number(std::string_view cell)
{
    const size_t point = cell.find('.');
    if (point == std::string_view::npos || !mayBeGrouped(cell, point)) {
        if (const std::optional<double> value = plainNumber(cell)) {
            if (point != std::string_view::npos)
                note(m_decimal, m_style.decimalMark, m_options.decimalMark, DecimalMark::Point);
            return value;
        }
    }
    constexpr size_t longest = 80;
    return isBlank(cell) || cell.size() > longest ? std::nullopt : writtenNumber(textOf(cell));
}

std::optional<double> Notation::writtenNumber(const QString& text)
{
    // A byte of another encoding stands for a currency's sign, or for a space that does not break.
    static const QRegularExpression written(
        QStringLiteral(
            R"(^(\()?([-+\x{2212}])?\s*(?:(?:[A-Z]{1,3} ?)?[\p{Sc}\x{fffd}]+|[A-Z]{3}|(?i:%1))?\s*(-)?(\d*(?:[.,]\d+|[ '\x{2019}\x{fffd}]\d{3})*)([eE][-+]?\d+)?[\s\x{fffd}]*(?<scale>[kK]|Mil|Bil)?\s*(?:%|[A-Z]{0,2}\p{Sc}(?: ?[A-Z]{2,3})?|[A-Z]{3}|(?i:%1|gpus?|h|hours?))?(-)?\)?$)")
            .replace(QLatin1String("%1"), currencyWords()));
    // As Grafana and people shorten large numbers.
    static const QHash<QString, double> scales{{"k", 1e3}, {"K", 1e3}, {"Mil", 1e6}, {"Bil", 1e9}};
    static const QRegularExpression spacing(R"([^\d.,])");
    const auto match = written.match(text.normalized(QString::NormalizationForm_KC));
    QByteArray digits = match.captured(4).remove(spacing).toLatin1();
    const qsizetype last = std::max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
    if (last >= 0) {
        const char mark = digits[last];
        const DecimalMark ifDecimal = mark == '.' ? DecimalMark::Point : DecimalMark::Comma;
        bool isDecimal = digits.count(mark) == 1;
        const bool isDoubtful = isDecimal && mayBeGrouped(viewOf(digits), last) && match.capturedLength(5) == 0 &&
                                digits.size() == match.capturedLength(4);
        if (isDoubtful)
            isDecimal = m_options.decimalMark.value_or(m_style.decimalMark) == ifDecimal;
        static const QRegularExpression grouped(R"(^\d*$|^\d{1,3}(?:([.,])\d{2,3})*?(?:\1|[.,])\d{3}$)");
        QByteArray whole = isDecimal ? digits.left(last) : digits;
        if (!QString::fromLatin1(whole).contains(grouped) || (whole.contains('.') && whole.contains(',')))
            return std::nullopt;
        if (isDoubtful) {
            m_decimal.firstDoubtful = m_decimal.firstDoubtful.isEmpty() ? text : m_decimal.firstDoubtful;
            m_decimal.needsProof = m_decimal.needsProof || m_semicolons || mark == ',' || !isDecimal;
        } else {
            note(m_decimal, m_style.decimalMark, m_options.decimalMark,
                 isDecimal == (mark == '.') ? DecimalMark::Point : DecimalMark::Comma);
        }
        digits = whole.replace('.', "").replace(',', "") + (isDecimal ? '.' + digits.mid(last + 1) : QByteArray());
    }
    const bool negative = match.capturedLength(1) + match.capturedLength(3) + match.capturedLength(7) > 0 ||
                          (match.capturedLength(2) > 0 && match.capturedView(2) != u"+");
    const std::optional<double> value =
        plainNumber(viewOf((negative ? "-" : "") + digits + match.captured(5).toLatin1()));
    return value ? std::optional(*value * scales.value(match.captured(u"scale"), 1)) : std::nullopt;
}

std::optional<double> Notation::time(std::string_view cell)
{
    constexpr size_t longest = 60;
    constexpr size_t mostRemembered = 20'000;
    if (cell.empty() || cell.size() > longest)
        return std::nullopt;
    if (const std::optional<double> plain = plainUtcTime(cell))
        return plain;
    if (const auto known = m_times.find(cell); known != m_times.end())
        return known->second;
    if (isBlank(cell))
        return std::nullopt;
    if (cell.find_first_not_of("0123456789.,eE+") == std::string_view::npos && std::ranges::count(cell, '.') < 2)
        return bareTime(cell);
    if (m_times.size() >= mostRemembered)
        m_times.clear();
    return m_times[std::string(cell)] = writtenTime(textOf(cell));
}

std::optional<double> Notation::bareTime(std::string_view cell)
{
    const std::optional<double> read = number(cell);
    if (!read)
        return std::nullopt;
    constexpr double year1990 = 631'152'000;
    constexpr double year2100 = 4'102'444'800;
    double value = *read;
    switch (m_options.bareTime.value_or(m_style.bareTime)) {
    case BareTime::SpreadsheetDays:
        value = value < 1e6 ? spreadsheetTime(value) : 0;
        return value >= year1990 && value < year2100 ? std::optional(value) : std::nullopt;
    case BareTime::YearMonthDay:
        return packedDate(value).isValid() ? std::optional(timeOf(packedDate(value))) : std::nullopt;
    case BareTime::Seconds:
        break;
    }
    if (value < year1990) {
        if (!std::exchange(m_bare.anyRelative, true))
            m_bare.first = textOf(cell);
        m_bare.allLikeSpreadsheet = m_bare.allLikeSpreadsheet && value > 40'000 && value < 55'000;
        m_bare.allLikeDates = m_bare.allLikeDates && packedDate(value).isValid();
        return value;
    }
    m_bare.anyInSeconds = m_bare.anyInSeconds || value < year2100;
    // Milli-, micro- and nanoseconds.
    while (value >= year2100)
        value /= 1000;
    return value >= year1990 ? std::optional(value) : std::nullopt;
}

std::optional<double> Notation::writtenTime(const QString& text)
{
    static const QRegularExpression yearFirst(R"(^(\d{4})[-/.年] ?(\d{1,2})(?:[-/.月] ?(\d{1,2})日?)?,?$)");
    static const QRegularExpression yearLast(R"(^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d),?$)");
    static const QRegularExpression monthFirst(R"(^(\d{1,2})[-/.](\d{4})$)");
    QString rest = text.normalized(QString::NormalizationForm_KC);
    const auto aheadAt = takeZone(rest);
    const std::optional<double> clock = takeClock(rest);
    QDate date;
    if (const auto iso = yearFirst.match(rest); iso.hasMatch())
        date = {iso.capturedView(1).toInt(), iso.capturedView(2).toInt(),
                iso.capturedLength(3) > 0 ? iso.capturedView(3).toInt() : 1};
    else if (const auto month = monthFirst.match(rest); month.hasMatch())
        date = {month.capturedView(2).toInt(), month.capturedView(1).toInt(), 1};
    else if (const QDate packed = packedDate(rest.toDouble()); packed.isValid())
        date = packed;
    else if (const auto local = yearLast.match(rest); local.hasMatch())
        date = numericDate(local.capturedView(1).toInt(), local.capturedView(3).toInt(), fullYear(local.captured(4)),
                           local.capturedView(2) == u".", text);
    else
        date = dateWithMonthName(rest);
    // 1970 and 9999 stand for "never".
    if (!clock || date.year() < 1990 || date.year() >= 2100)
        return std::nullopt;
    return timeOf(date) + *clock - aheadAt(timeOf(date) + *clock);
}

QDate Notation::numericDate(int first, int second, int year, bool dotted, const QString& text)
{
    Evidence& evidence = dotted ? m_dotted : m_slashed;
    DateOrder& habit = dotted ? m_style.dottedOrder : m_style.slashedOrder;
    const QDate dayFirst(year, second, first);
    const QDate monthFirst(year, first, second);
    if (dayFirst == monthFirst)
        return dayFirst;
    if (dayFirst.isValid() && monthFirst.isValid()) {
        evidence.firstDoubtful = evidence.firstDoubtful.isEmpty() ? text : evidence.firstDoubtful;
    } else {
        const DateOrder order = dayFirst.isValid() ? DateOrder::DayFirst : DateOrder::MonthFirst;
        note(evidence, habit, m_options.dateOrder, order);
        if (m_options.dateOrder.value_or(order) != order)
            throw Question(
                Setting::DateOrder,
                Text::tr("The date “%1” does not fit the chosen order of day and month.").arg(oneLine(text)));
        if (evidence.seen[0] && evidence.seen[1])
            throw Error(
                Text::tr(
                    "Some dates have the day first and others the month, such as “%1”. Export the file again, without saving it from a spreadsheet.")
                    .arg(oneLine(text)));
    }
    return m_options.dateOrder.value_or(habit) == DateOrder::DayFirst ? dayFirst : monthFirst;
}

void Notation::learnFrom(std::string_view cell)
{
    if (cell.find_first_of("/-") != std::string_view::npos)
        time(cell);
}

std::optional<double> Notation::duration(std::string_view cell, std::optional<TimeUnit> unit)
{
    constexpr size_t longest = 60;
    if (isBlank(cell) || cell.size() > longest)
        return std::nullopt;
    if (cell.find_first_not_of("0123456789.,eE+") == std::string_view::npos) {
        const std::optional<double> value = number(cell);
        if (value > m_bareDurations.longest && !unit)
            m_bareDurations = {m_bareDurations.first.isEmpty() ? textOf(cell) : m_bareDurations.first,
                               value.value_or(0)};
        return value ? std::optional(*value * secondsIn(unit.value_or(TimeUnit::Seconds))) : std::nullopt;
    }
    static const QRegularExpression clock(
        R"(^(?:(\d+)(?:-|\s*d(?:ays?)?,?\s*))?(?:(\d+):)?(\d+):([0-5]\d(?:[.,]\d+)?)$)");
    const QString text = textOf(cell);
    const auto match = clock.match(text);
    if (!match.hasMatch())
        return durationInWords(text);
    const auto part = [&](int group) { return match.captured(group).replace(u',', u'.').toDouble(); };
    const bool isShort = match.capturedLength(2) == 0;
    if (isShort && !unit)
        throw Question(
            Setting::DurationUnit,
            Text::tr("The duration “%1” could be hours and minutes, or minutes and seconds.").arg(oneLine(text)));
    return part(1) * secondsPerDay +
           (part(2) * secondsPerHour + part(3) * 60 + part(4)) * (isShort && unit >= TimeUnit::Hours ? 60 : 1);
}

QList<Remark> Notation::finish()
{
    QList<Remark> remarks;
    const auto isOpen = [](const Evidence& evidence) {
        return !evidence.firstDoubtful.isEmpty() && evidence.seen[0] == evidence.seen[1];
    };
    if (isOpen(m_slashed) && !m_options.dateOrder)
        throw Question(
            Setting::DateOrder,
            Text::tr(
                "In the date “%1”, either the day or the month could come first, and nothing in the file settles it.")
                .arg(oneLine(m_slashed.firstDoubtful)));
    if (isOpen(m_dotted) && !m_options.dateOrder) {
        if (std::exchange(m_style.dottedOrder, DateOrder::DayFirst) != DateOrder::DayFirst)
            throw ReadAgain();
        remarks.append({Text::tr("Dates with dots, such as “%1”, were read with the day first.")
                            .arg(oneLine(m_dotted.firstDoubtful)),
                        Setting::DateOrder});
    }
    if (isOpen(m_decimal) && !m_options.decimalMark && (m_decimal.needsProof || m_decimal.seen[0]))
        throw Question(
            Setting::DecimalMark,
            Text::tr(
                "The number “%1” could have three decimals or be in the thousands, and nothing in the file settles it.")
                .arg(oneLine(m_decimal.firstDoubtful)));
    if (m_bare.anyRelative && !m_options.bareTime) {
        if (m_bare.allLikeDates) {
            m_style.bareTime = BareTime::YearMonthDay;
            throw ReadAgain();
        }
        if (m_bare.allLikeSpreadsheet)
            throw Question(Setting::BareTime,
                           Text::tr("The time “%1” could be a spreadsheet’s date, or a number of seconds.")
                               .arg(oneLine(m_bare.first)));
        remarks.append(
            {Text::tr("Times are bare numbers. They were read as seconds from an unknown date."), Setting::BareTime});
    }
    if (m_bareDurations.first.isEmpty())
        return remarks;
    // As minutes, the longest would be over a month. As seconds, it is under a year.
    const bool fitsOnlySeconds =
        Range{31 * secondsPerDay / 60, secondsIn(TimeUnit::Years)}.holds(m_bareDurations.longest);
    if (!m_bare.anyRelative && !m_bare.anyInSeconds && !fitsOnlySeconds)
        throw Question(Setting::DurationUnit,
                       Text::tr("Durations are bare numbers, such as “%1”, and nothing in the file gives their unit.")
                           .arg(oneLine(m_bareDurations.first)));
    remarks.append({Text::tr("Durations are bare numbers. They were read as seconds."), Setting::DurationUnit});
    return remarks;
}

} // namespace rackoner::importing
