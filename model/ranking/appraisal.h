#pragma once

#include "model/ranking/ranking.h"

namespace rackoner {

/// One option on its own. Today comes first, and fills in `today`, which the others read.
Appraisal appraisalOf(const Forecast& forecast, int option, TodayCosts& today, std::optional<int> signedAt = {});

/// The same from nothing but the scenario.
Appraisal appraisalIn(const Scenario& scenario, int option);

} // namespace rackoner
