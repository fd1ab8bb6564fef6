#pragma once

#include "model/import/io/data_table.h"
#include "model/import/io/import_options.h"
#include "model/import/io/notation.h"

namespace rackoner::importing {

/// What the columns of a plain table hold.
struct ColumnRoles {
    /// Several starts are a date and its time of day. Several columns of values are added up.
    QMap<Role, QList<int>> columns;

    int one(Role role) const { return columns.value(role).value(0, absent); }
    bool has(Role role) const { return one(role) != absent; }
    int last() const;
    /// Rows with a length of their own, as against samples.
    bool areJobs() const { return !has(Role::Busy) && (has(Role::End) || has(Role::Duration)); }
};

/// The user's choices, and guesses for the rest. Throws Question for a column that is not there.
ColumnRoles rolesIn(const DataTable& table, const ImportOptions& options);
/// Throws Question or Unrecognized unless they are enough to read the table by.
void requireEnough(const ColumnRoles& roles, const DataTable& table, const ImportOptions& options);

/// As its heading gives it.
std::optional<DurationUnit> durationUnitOf(const DataTable& table, int column);
bool isSubmitTime(const DataTable& table, int column);
/// The time in a row's start columns.
std::optional<double> startIn(const DataTable& table, const ColumnRoles& roles, Notation& notation);
/// Lets the row's other dates settle the order of day and month, while that is open.
void learnFromDates(const DataTable& table, Notation& notation);

} // namespace rackoner::importing
