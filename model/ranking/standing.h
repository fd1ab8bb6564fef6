#pragma once

#include "model/ranking/ranking.h"

namespace rackoner {

/// One option on its own. Today comes first, and fills in `today`, which the others read.
Standing standingOf(const Basis& basis, int option, TodayCosts& today, std::optional<int> signedAt = {});

/// The same from nothing but the scenario.
Standing standingIn(const Scenario& scenario, int option);

} // namespace rackoner
