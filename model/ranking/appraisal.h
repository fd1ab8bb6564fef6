#pragma once

#include "model/ranking/ranking.h"

namespace rackoner {

/// The best plan of one row. `today` are the orders of staying put, which its own row does not read.
Appraisal appraisalOf(const Forecast& forecast, int row, const HeldOrders& today, std::optional<int> signedAt = {});

HeldOrders todaysOrders(const Forecast& forecast);

/// The same from nothing but the scenario.
Appraisal appraisalIn(const Scenario& scenario, int row);

} // namespace rackoner
