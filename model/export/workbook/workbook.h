#pragma once

#include "model/decision/evaluation.h"
#include "model/storage/spreadsheet.h"

namespace rackoner {

/// What the user has written in words beside the inputs.
enum class Notes { LeftOut, Included };

/// A summary, the inputs, the indexes, the fiscal years, checks, a ledger for each option, the negotiation and the
/// tokens. Prices are live, and quantities fixed.
Spreadsheet workbookOf(Evaluation evaluation, Notes notes = Notes::LeftOut);

/// As an .xlsx file. Throws Error.
QByteArray xlsxOf(const Spreadsheet& book);

/// Whether Rackoner wrote this workbook, and no spreadsheet has saved it since. Throws Error.
bool isOwnWorkbook(const QString& path);

} // namespace rackoner
