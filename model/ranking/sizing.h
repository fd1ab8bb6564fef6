#pragma once

#include "model/costs/costing.h"

namespace rackoner {

struct Sizing {
    Order order;
    /// Set if the search has priced this order exactly, and found no gate that its size fails.
    std::optional<double> presentCost = {};
};

/// The order with the lowest present cost among those that pass the gates on which a size has a bearing, or among all
/// if none does. The smallest on a tie.
Sizing bestSizing(const Costing<double>& costing);

/// Where the work ends with the horizon, an order that would outlast it can be left out, if the work may run elsewhere.
/// These are the times of such orders.
QVarLengthArray<int, 4> possibleStops(const Costing<double>& costing);

} // namespace rackoner
