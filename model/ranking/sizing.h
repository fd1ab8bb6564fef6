#pragma once

#include "model/base/small_list.h"
#include "model/ranking/expectation.h"

namespace rackoner {

/// A row stays a real alternative: its option runs this share of what the holdings leave of the work that it serves.
constexpr double leastShare = 0.25;

/// Of the option that leads, over all months.
double shareOfItsWork(const Costing<double>& costing, const Costs<double>& costs);

enum class Share { Any, AtLeastAQuarter };

/// A rough size is good enough to choose between plans, or for one that is far behind.
enum class Care { Rough, Exact };

struct Sizing {
    Order order;
    /// The lowest expected cost that it would have had with any share, if that is less.
    std::optional<double> costAtAnyShare = {};
};

/// The order with the lowest expected cost among those that pass the gates on which a size has a bearing, or among all
/// if none does. It keeps the share if any of those can. The smallest on a tie.
Sizing bestSizing(const ExpectedCosting& costing, Share share, Care care = Care::Exact);

/// Where the work ends with the horizon, an order that would outlast it can be left out, if the work may run elsewhere.
/// These are the times of such orders.
SmallList<int, 4> possibleStops(const Costing<double>& costing, const Deal& deal);

} // namespace rackoner
