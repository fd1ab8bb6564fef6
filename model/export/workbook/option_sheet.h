#pragma once

#include "model/costs/ledger/accounts.h"
#include "model/decision/evaluation.h"
#include "model/explain/traced_engine.h"
#include "model/export/workbook/workings.h"
#include "model/text/calendar.h"

namespace rackoner {

/// One plan's ledger, with a column for each line and each charge, and their workings.
struct OptionSheet {
    Sheet sheet;
    std::vector<Workings::Column> workings = {};
    /// For other sheets.
    CellFormula presentCost = {};
    CellFormula total = {};
    CellFormula upfront = {};
    CellFormula committed = {};
    std::array<CellFormula, allLines.size()> lines = {};
    CellFormula firstGpuBill = {};

    /// A column with an amount for each month of the accounts.
    struct AccountColumn {
        int column = 0;
        std::vector<double> amounts = {};
    };
    std::map<AccountLine, AccountColumn> accounts = {};
    /// At the start, and at each fiscal year's end. Empty if there are never any.
    std::vector<CellFormula> commitments = {};

    CellFormula sumOf(AccountLine line, Months months) const;
};

/// `columns` are the workings that a dry run has found.
OptionSheet optionSheetOf(const Evaluation& evaluation, const Accounts<Expression>& figures, const InputSheet& inputs,
                          Workings& indexes, std::vector<Workings::Column> columns);

} // namespace rackoner
