#pragma once

#include "model/ranking/ranking.h"

namespace rackoner {

/// The best plan that one option leads. `today` is the order of staying put, which itself does not read it.
Appraisal appraisalOf(const Forecast& forecast, int option, const Order& today, std::optional<int> signedAt = {});

Order todaysOrder(const Forecast& forecast);

/// The same from nothing but the scenario.
Appraisal appraisalIn(const Scenario& scenario, int option);

} // namespace rackoner
