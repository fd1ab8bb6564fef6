#pragma once

#include "model/import/io/notation.h"
#include "model/import/tables/candidates.h"

namespace rackoner::importing {

/// For a plain table of jobs or of samples. Throws Unrecognized if it is neither.
ColumnChoice usageColumnsIn(const DataTable& table, const ImportOptions& options);

/// Rows with a length of their own, as against samples.
bool areJobs(const ColumnRoles& roles);
/// The last column that a row has to reach.
int lastNeeded(const ColumnRoles& roles);

} // namespace rackoner::importing
