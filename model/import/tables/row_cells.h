#pragma once

#include "model/import/io/data_table.h"
#include "model/import/io/notation.h"

namespace rackoner::importing {

/// The time in a row's column, or in its columns for a date and a time of day.
std::optional<double> timeIn(const DataTable& table, const QList<int>& columns, Notation& notation);
/// For the state of a job that never ran, or of GPUs that were not in use.
bool holdsNothing(std::string_view state);
/// Lets the row's other dates settle the order of day and month, while that is open.
void learnFromDates(const DataTable& table, Notation& notation);

} // namespace rackoner::importing
