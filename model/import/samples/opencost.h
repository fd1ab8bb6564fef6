#pragma once

#include "model/import/usage/collector.h"

namespace rackoner::importing {

bool isOpenCostJson(const QByteArray& head);
/// The answer of the allocation API, as a table that `readOpenCost` takes.
Records openCostRecords(Bytes text);

bool isOpenCostTable(const DataTable& table);
/// Throws Question if the CSV does not show how long its pods ran.
void readOpenCost(const DataSource& source, DataTable& table, Notation& notation, Collector& collector);

} // namespace rackoner::importing
