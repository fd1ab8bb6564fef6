#include "model/import/io/notation.h"

#include "model/base/conventions.h"
#include "model/base/text.h"
#include "model/import/io/bytes.h"
#include "model/import/vocabulary/patterns.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

#include <charconv>
#include <chrono>

namespace rackoner::importing {
namespace {

const QDate epoch(1970, 1, 1);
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

int monthNamed(const QString& word)
{
    static const QHash<QString, int> months = [] {
        QHash<QString, int> names{{"sept", 9}, {"mrz", 3}, {"mär", 3}};
        for (const auto language : {QLocale::English, QLocale::German, QLocale::French, QLocale::Spanish}) {
            for (int month = 1; month <= monthsPerYear; ++month) {
                for (const auto length : {QLocale::LongFormat, QLocale::ShortFormat})
                    names[QLocale(language).monthName(month, length).toLower().remove(u'.')] = month;
            }
        }
        return names;
    }();
    return months.value(word.toLower());
}

int fullYear(const QString& digits)
{
    return digits.toInt() + (digits.size() <= 2 ? 2000 : 0);
}

/// Takes the clock and its zone out of a text. Nothing if they make no sense.
std::optional<double> takeClock(QString& text)
{
    static const QRegularExpression clock(
        R"((?:(?<=\d)[T_-]|\b)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s*(?:([ap])\.?m\b\.?)?\s*(?:Z|UTC|GMT)?\s*(?:([+-])(\d\d):?(\d\d)?)?(?:\s*UTC)?)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = clock.match(text);
    if (!match.hasMatch())
        return 0;
    const auto part = [&](int group) { return match.capturedView(group).toInt(); };
    const QString half = match.captured(5).toLower();
    if (part(1) > (half.isEmpty() ? 24 : 12) || part(2) > 59 || part(3) > 60 || part(7) > 14)
        return std::nullopt;
    const int hour = half.isEmpty() ? part(1) : part(1) % 12 + (half == u"p" ? 12 : 0);
    const int zone = (match.capturedView(6) == u"-" ? -1 : 1) * (part(7) * 60 + part(8));
    const double seconds =
        (hour * 60 + part(2) - zone) * 60 + part(3) + QString("0." + match.captured(4) + u'0').toDouble();
    text = (text.left(match.capturedStart()) + u' ' + text.mid(match.capturedEnd())).trimmed();
    return seconds;
}

/// "31 Jan 2024", "Wed, January 31st, 2024", "31-Jan-24" and the like.
QDate dateWithMonthName(const QString& text)
{
    static const QRegularExpression token(R"((\d+)(?:st|nd|rd|th)?|\p{L}+)");
    QStringList numbers;
    int month = 0;
    for (const auto& match : token.globalMatch(text)) {
        if (match.capturedLength(1) > 0)
            numbers << match.captured(1);
        else if (const int named = monthNamed(match.captured()); named > 0)
            month = named;
    }
    if (numbers.size() == 1 && numbers[0].size() == 4)
        numbers << QStringLiteral("1");
    if (numbers.size() != 2 || month == 0)
        return {};
    const bool yearFirst = numbers[0].size() == 4;
    return {fullYear(numbers[yearFirst ? 0 : 1].left(5)), month, numbers[yearFirst ? 1 : 0].toInt()};
}

QDate packedDate(double number)
{
    const int digits =
        number >= 1990'0101 && number <= 2099'1231 && number == std::floor(number) ? static_cast<int>(number) : 0;
    return {digits / 10'000, digits / 100 % 100, digits % 100};
}

/// 2026-01-31T07:00:00Z, as large bills write it in every row. Looking it up would take longer.
std::optional<double> plainUtcTime(std::string_view cell)
{
    constexpr std::string_view form = "0000-00-00T00:00:00Z";
    if (cell.size() != form.size())
        return std::nullopt;
    // With no branch, so that several letters are tried at once.
    int misfits = 0;
    for (size_t i = 0; i < form.size(); ++i)
        misfits += static_cast<uchar>(cell[i] - form[i]) > (form[i] == '0' ? 9 : 0) ? 1 : 0;
    if (misfits > 0)
        return std::nullopt;
    const auto pair = [cell](size_t at) { return (cell[at] - '0') * 10 + cell[at + 1] - '0'; };
    const std::chrono::year_month_day date = std::chrono::year(pair(0) * 100 + pair(2)) / pair(5) / pair(8);
    if (pair(0) != 20 || !date.ok() || pair(11) > 23 || pair(14) > 59 || pair(17) > 59)
        return std::nullopt;
    return static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()) * secondsPerDay +
           (pair(11) * 60 + pair(14)) * 60 + pair(17);
}

/// "2h 30m", "90 min", "PT1H30M".
std::optional<double> durationInWords(const QString& text)
{
    static const QRegularExpression part = pattern(
        QStringLiteral(R"(\G(?:^P)?[\s,T]*(\d+(?:[.,]\d{1,2}|\.\d{4,})?)\s*(%1)(?![a-su-z]))").arg(timeUnitWords()));
    double seconds = 0;
    qsizetype end = -1;
    for (const auto& match : part.globalMatch(text)) {
        seconds += match.captured(1).replace(u',', u'.').toDouble() *
                   secondsIn(timeUnitNamed(match.captured(2)).value_or(TimeUnit::Seconds));
        end = match.capturedEnd();
    }
    return end == text.size() ? std::optional(seconds) : std::nullopt;
}

/// Takes a zone's name out of a text, and gives what its clocks are ahead of UTC at a time that they show.
std::function<double(double)> takeZone(QString& text)
{
    static const QRegularExpression named(R"(\s*[\[(]?\b([A-Z][a-z]+/[A-Za-z_/]+|[A-Z]{2,4})\b[\])]?)");
    static const QRegularExpression offset(R"(\d(?:Z|\s*[+-]\d\d:?\d\d)$)");
    for (const auto& match : named.globalMatch(text)) {
        const std::optional<int> minutes = zoneOffset(match.captured(1));
        const QTimeZone zone =
            match.capturedView(1).contains(u'/') ? QTimeZone(match.captured(1).toLatin1()) : QTimeZone();
        if (!minutes && !zone.isValid())
            continue;
        const bool hasOffset = text.left(match.capturedStart()).contains(offset);
        text.remove(match.capturedStart(), match.capturedLength());
        return [=](double time) {
            const QDateTime shown = momentAt(time);
            return hasOffset ? 0.0
                   : minutes ? *minutes * 60.0
                             : QDateTime(shown.date(), shown.time(), zone).offsetFromUtc();
        };
    }
    return [](double) { return 0.0; };
}

} // namespace

double timeOf(QDate date)
{
    return static_cast<double>(epoch.daysTo(date)) * secondsPerDay;
}

QDate dateAt(double time)
{
    return epoch.addDays(static_cast<qint64>(std::floor(time / secondsPerDay)));
}

QDateTime momentAt(double time)
{
    static const QDateTime zero = QDateTime::fromSecsSinceEpoch(0).toUTC();
    return zero.addMSecs(std::llround(time * 1000));
}

double spreadsheetTime(double days)
{
    // To a tenth of a second, since the fraction of a day is rarely exact.
    return timeOf(QDate(1899, 12, 30)) + std::round(days * secondsPerDay * 10) / 10;
}

double monthsAfter(double time, int months)
{
    return time + timeOf(dateAt(time).addMonths(months)) - timeOf(dateAt(time));
}

bool mayCrossClockChange(double from, double to)
{
    // They change early on a Sunday, in spring or autumn. A log in UTC may show that on the Saturday.
    constexpr int longestSearch = 200;
    QDate day = dateAt(std::min(from, to));
    for (int i = 0; i < longestSearch && day <= dateAt(std::max(from, to)); ++i, day = day.addDays(1)) {
        if (day.dayOfWeek() >= Qt::Saturday && QList{3, 4, 9, 10, 11}.contains(day.month()))
            return true;
    }
    return false;
}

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
