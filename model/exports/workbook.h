#pragma once

#include "model/decision/evaluation.h"
#include "model/storage/spreadsheet.h"

namespace rackoner {

/// A summary, the inputs, the indexes, and a ledger for each option. Prices are live, and quantities fixed.
Spreadsheet workbookOf(const Evaluation& evaluation);

/// As an .xlsx file. Throws Error.
QByteArray xlsxOf(const Spreadsheet& book);

} // namespace rackoner
