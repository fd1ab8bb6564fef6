#pragma once

#include "model/import/jobs/job_log.h"
#include "model/import/tables/columns.h"

namespace rackoner::importing {

/// Reads a plain table whose rows each hold GPUs for a time. Throws Question if its columns contradict one another.
void readJobTable(const DataSource& source, DataTable& table, const ColumnRoles& roles, Notation& notation,
                  Collector& collector, JobLog& log);

} // namespace rackoner::importing
