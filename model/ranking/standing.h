#pragma once

#include "model/ranking/ranking.h"

namespace rackoner {

/// One option on its own. Today comes first, and fills in `today`, which the others read.
Standing standingOf(const Basis& basis, int option, TodayCosts& today);

} // namespace rackoner
