#pragma once

#include "model/import/usage/collector.h"
#include "model/import/usage/columns.h"

namespace rackoner::importing {

/// Reads a plain table whose rows each hold GPUs for a time.
void readJobTable(const DataSource& source, DataTable& table, const ColumnRoles& roles, Notation& notation,
                  Collector& collector);

} // namespace rackoner::importing
