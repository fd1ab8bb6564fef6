#pragma once

#include "model/base/format.h"

#include <QDate>

namespace rackoner {

/// The GPUs of one month. Throws Error, which begins with `where`.
double parseMonthsDemand(const QString& cell, const QString& where, const Format& format);

/// GPUs by month, as copied from a spreadsheet: one column or one row, with or without a heading and the months beside
/// it. Months before `firstMonth` are left out. Throws Error, naming the cause, for anything that is unclear.
QList<double> parsePastedDemand(const QString& text, QDate firstMonth, const Format& format);

} // namespace rackoner
