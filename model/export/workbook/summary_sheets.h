#pragma once

#include "model/export/workbook/option_sheet.h"

namespace rackoner {

/// Every plan's figures, in the order of the export, and a page that ranks them as the inputs are now.
struct SummarySheets {
    Sheet summary;
    Sheet plans;
};

/// `checked` says whether the workbook ties.
SummarySheets summarySheetsOf(const Evaluation& evaluation, const std::vector<OptionSheet>& ledgers,
                              const TextFormula& checked);

} // namespace rackoner
