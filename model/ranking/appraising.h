#pragma once

#include "model/ranking/sizing.h"

namespace rackoner {

/// With each order as it is, as far as its range allows. A plan that costs more than `hopeless` as planned is not
/// priced in the other futures, and gets an expected cost that none would choose.
Appraisal appraise(const Futures& futures, int row, const Decisions& decisions, std::optional<double> hopeless = {});
/// With the best order for the option that leads.
Appraisal appraiseAtBestSize(const Futures& futures, int row, const Decisions& decisions, Share share,
                             Care care = Care::Exact);

/// It is never searched: only the sizes that are left open are chosen.
Appraisal appraiseStayingPut(const Futures& futures);

} // namespace rackoner
