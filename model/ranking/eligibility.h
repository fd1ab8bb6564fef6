#pragma once

#include "model/costs/costing.h"
#include "model/costs/plan/gates.h"

namespace rackoner {

/// The gates that a plan can pass or fail by its size: staff, up front, budget, and work for what is ruled out.
std::vector<Exclusion> sizeExclusions(const Costing<double>& costing, const Costs<double>& costs);

std::vector<Exclusion> exclusions(const Costing<double>& costing, const Order& order, const Costs<double>& costs);

/// Whether the leading option's work would be allowed on the uses that come after it.
bool mayRunElsewhere(const Forecast& forecast, const Plan& plan);

} // namespace rackoner
