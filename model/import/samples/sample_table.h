#pragma once

#include "model/import/samples/samples.h"
#include "model/import/tables/columns.h"

namespace rackoner::importing {

/// Reads a plain table of GPUs over time, a Grafana export, or a log of nvidia-smi.
void readSampleTable(const DataSource& source, DataTable& table, const ColumnRoles& roles, Notation& notation,
                     Collector& collector, Samples& samples);

/// The output of nvidia-smi dmon, with dates and times.
bool isDeviceMonitorLog(const QByteArray& head);
Records deviceMonitorRecords(Bytes text);

} // namespace rackoner::importing
