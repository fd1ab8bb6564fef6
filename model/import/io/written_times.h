#pragma once

#include <QDate>

#include <functional>
#include <optional>
#include <string_view>

// The ways of writing a time that can be read without the rest of the source.

namespace rackoner::importing {

int fullYear(const QString& digits);
/// Takes the clock and its zone out of a text. Nothing if they make no sense.
std::optional<double> takeClock(QString& text);
/// "31 Jan 2024", "Wed, January 31st, 2024", "31-Jan-24" and the like.
QDate dateWithMonthName(const QString& text);
QDate packedDate(double number);
/// 2026-01-31T07:00:00Z, as large bills write it in every row. Looking it up would take longer.
std::optional<double> plainUtcTime(std::string_view cell);
/// "2h 30m", "90 min", "PT1H30M".
std::optional<double> durationInWords(const QString& text);
/// Takes a zone's name out of a text, and gives what its clocks are ahead of UTC at a time that they show.
std::function<double(double)> takeZone(QString& text);

} // namespace rackoner::importing
