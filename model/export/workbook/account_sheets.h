#pragma once

#include "model/export/workbook/option_sheet.h"

namespace rackoner {

/// Every plan's accounts by fiscal year, and the checks that the workbook ties.
struct AccountSheets {
    Sheet years;
    Sheet checks;
    /// What the checks come to, in a sentence for other sheets.
    TextFormula checked = {};
};

AccountSheets accountSheetsOf(const Evaluation& evaluation, const std::vector<OptionSheet>& ledgers,
                              const InputSheet& inputs, const std::vector<FiscalYear>& years);

} // namespace rackoner
