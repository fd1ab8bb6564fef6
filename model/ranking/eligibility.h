#pragma once

#include "model/costs/costing.h"
#include "model/costs/plan/gates.h"

namespace rackoner {

/// The gates that a plan can pass or fail by its size: staff, up front, budget, and work for what is ruled out.
std::vector<Exclusion> sizeExclusions(const Costing<double>& costing, const Costs<double>& costs);

/// Those, and work that is left unserved by an option that is no hybrid.
std::vector<Exclusion> pricedExclusions(const Costing<double>& costing, const Order& order, const Costs<double>& costs);

/// All gates that the plan fails, given those that were `found` by pricing it.
std::vector<Exclusion> exclusions(const Costing<double>& costing, std::vector<Exclusion> found);

/// By their place in `today`: the dedicated ones that are ruled out, or that their own work may not run on.
HoldingSet failingHoldings(const Forecast& forecast);

/// From the first to the last of those months in which any work runs where it is not allowed to.
Months misplacedMonths(const Forecast& forecast, const Costs<double>& costs, Months among);

/// Whether a deal's work would be allowed on the uses that come after it.
bool mayRunElsewhere(const Forecast& forecast, const Plan& plan, const Assignment& role);

} // namespace rackoner
