#pragma once

#include "model/decision/evaluation.h"
#include "model/explain/traced_engine.h"
#include "model/export/workbook/workings.h"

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
};

/// `columns` are the workings that a dry run has found.
OptionSheet optionSheetOf(const Evaluation& evaluation, const Figures<Expression>& figures, const InputSheet& inputs,
                          Workings& indexes, std::vector<Workings::Column> columns);

} // namespace rackoner
