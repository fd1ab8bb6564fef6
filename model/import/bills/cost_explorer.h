#pragma once

#include "model/import/io/data_table.h"

namespace rackoner::importing {

/// AWS Cost Explorer's download has a row for each day, and a column for each item's cost and each item's usage.
bool isCostExplorer(const DataTable& table);
/// The same as a bill, with a row for each day and item. The table must outlive it. Throws Error if it has no hours of
/// instances.
Records costExplorerRecords(DataTable& table);

} // namespace rackoner::importing
