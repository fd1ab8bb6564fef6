#pragma once

#include "model/decision/evaluation.h"
#include "model/storage/spreadsheet.h"

namespace rackoner {

/// The negotiation of the best few quotes, and tokens against volume, as far as the scenario has them. Each cost in
/// them took a search, and so is fixed.
std::vector<Spreadsheet::Sheet> questionSheetsOf(const Evaluation& evaluation);

} // namespace rackoner
