#include "model/text/calendar.h"

#include "model/base/text.h"

namespace rackoner {

QDate Calendar::dateAt(int months, double weeks) const
{
    // A plan may be absurd, and a date must still be one.
    constexpr double longestDays = 300'000;
    return m_start.addMonths(months).addDays(std::lround(std::clamp(weeks * daysPerWeek, -longestDays, longestDays)));
}

QString Calendar::day(int months, double weeks) const
{
    return dateText(dateAt(months, weeks));
}

QString Calendar::month(int months) const
{
    //: A month in a sentence, as a pattern of Qt's.
    return displayLocale().toString(dateAt(months), Text::tr("MMMM yyyy"));
}

QString Calendar::shortMonth(int months) const
{
    //: A month in a list, as a pattern of Qt's.
    return displayLocale().toString(dateAt(months), Text::tr("MMM yyyy"));
}

QString dateText(QDate date)
{
    //: A date in a table, as a pattern of Qt's.
    return displayLocale().toString(date, Text::tr("d MMM yyyy"));
}

QString durationText(const Format& format, double hours)
{
    if (hours < 1)
        return tenths(format, hours * minutesPerHour, Unit::Minutes);
    return hours < 2 * hoursPerDay ? tenths(format, hours, Unit::Hours)
                                   : tenths(format, hours / hoursPerDay, Unit::Days);
}

QString lengthText(const Format& format, double weeks)
{
    return weeks >= 3 || weeks == 0 ? tenths(format, weeks, Unit::Weeks)
                                    : durationText(format, weeks * daysPerWeek * hoursPerDay);
}

QString tenths(const Format& format, double value, Unit unit)
{
    return format.rounded(std::abs(value) < 0.1 ? value : std::round(value * 10) / 10, unit);
}

} // namespace rackoner
