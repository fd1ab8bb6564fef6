#pragma once

#include "model/text/text_table.h"
#include "ui/widgets/table_model.h"

namespace rackoner {

// Between the model's tables and the window's.

/// Long headings are broken in two.
QList<TableColumn> columnsOf(const TextTable& table);
QList<TableRow> rowsOf(const TextTable& table);

TextTable textOf(const TableModel& model);

} // namespace rackoner
