#pragma once

#include "model/ranking/sizing.h"

namespace rackoner {

/// With each order as it is, as far as its range allows.
Appraisal appraise(const Futures& futures, int row, const Decisions& decisions);
/// With the best order for the option that leads.
Appraisal appraiseAtBestSize(const Futures& futures, int row, const Decisions& decisions, Share share);

/// It is never searched: only the sizes that are left open are chosen.
Appraisal appraiseStayingPut(const Futures& futures);

} // namespace rackoner
