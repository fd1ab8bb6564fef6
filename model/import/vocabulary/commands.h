#pragma once

#include "model/base/choice.h"

#include <array>

// What a user can run to get a file that is read well.

namespace rackoner::importing {

QString sacctCommand();
QString smiCommand();

/// Where a bill may be kept.
enum class Warehouse { Athena, BigQuery, DuckDb };
inline constexpr std::array allWarehouses{Warehouse::Athena, Warehouse::BigQuery, Warehouse::DuckDb};
std::span<const Choice> choicesOf(Warehouse);
/// It reduces a bill to the rows and columns that are read.
QString billQuery(Warehouse warehouse);

} // namespace rackoner::importing
