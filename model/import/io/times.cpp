#include "model/import/io/times.h"

#include "model/import/vocabulary/units.h"

#include <cmath>

namespace rackoner::importing {
namespace {

const QDate epoch(1970, 1, 1);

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

} // namespace rackoner::importing
