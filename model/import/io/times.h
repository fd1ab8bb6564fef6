#pragma once

#include <QDateTime>

namespace rackoner::importing {

/// Times are seconds since 1970. One with a zone is in UTC, and one without as its clock showed.
double timeOf(QDate date);
QDate dateAt(double time);
QDateTime momentAt(double time);
double spreadsheetTime(double days);
/// The same day and time, so many calendar months on.
double monthsAfter(double time, int months);
/// Whether clocks may have been set forward or back between two times, somewhere.
bool mayCrossClockChange(double from, double to);

} // namespace rackoner::importing
