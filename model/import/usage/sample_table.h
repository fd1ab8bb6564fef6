#pragma once

#include "model/import/usage/columns.h"
#include "model/import/usage/samples.h"

namespace rackoner::importing {

/// Reads a plain table of GPUs over time, a Grafana export, or a log of nvidia-smi.
void readSampleTable(const DataSource& source, DataTable& table, const ColumnRoles& roles, Notation& notation,
                     Collector& collector, Samples& samples);

} // namespace rackoner::importing
