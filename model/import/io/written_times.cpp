#include "model/import/io/written_times.h"

#include "model/base/conventions.h"
#include "model/import/io/times.h"
#include "model/import/vocabulary/patterns.h"
#include "model/import/vocabulary/units.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

#include <chrono>

namespace rackoner::importing {
namespace {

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

} // namespace

int fullYear(const QString& digits)
{
    return digits.toInt() + (digits.size() <= 2 ? 2000 : 0);
}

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

} // namespace rackoner::importing
