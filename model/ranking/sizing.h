#pragma once

#include "model/costs/costing.h"

namespace rackoner {

/// The order with the lowest present cost among those that pass the gates on which a size has a bearing, or among all
/// if none does. The smallest on a tie.
Order bestOrder(const Costing<double>& costing);

} // namespace rackoner
