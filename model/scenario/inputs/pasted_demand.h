#pragma once

#include "model/base/format.h"

#include <QDate>

namespace rackoner {

/// GPUs by month, as copied from a spreadsheet: one column or one row, with or without a heading and the months beside
/// it. Months before `firstMonth` are left out. Throws Error, naming the cause, for anything that is unclear.
QList<double> parsePastedDemand(const QString& text, QDate firstMonth, const Format& format);

} // namespace rackoner
