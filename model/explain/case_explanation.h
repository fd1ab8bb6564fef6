#pragma once

#include "model/analysis/priced_case.h"
#include "model/explain/expression.h"
#include "model/explain/topic.h"

// Numbers that come from several variants of a scenario. Each input in them has the value of its own variant.

namespace rackoner {

Expression explainExpectation(const PricedCase& priced);
/// These two give nothing if the scenario no longer has that number.
std::optional<Expression> explainNegotiation(const Scenario& scenario, const Topic& topic);
std::optional<Expression> explainAddedCost(const Scenario& scenario, const Topic& topic);

} // namespace rackoner
