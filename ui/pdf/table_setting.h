#pragma once

#include "model/text/text_table.h"
#include "ui/pdf/flow.h"

namespace rackoner {

/// The headings, and then an item for each row. Text wraps and is never cut. Columns that the width cannot hold go on
/// in a further table, which repeats the first.
std::vector<FlowItem> setTable(const TextTable& table, double width);

} // namespace rackoner
