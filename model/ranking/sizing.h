#pragma once

#include "model/costs/cash_flow.h"

namespace rackoner {

/// The first tranche with the lowest present cost among the sizes that pass the staff, up-front and budget gates, or
/// among all if none does. The smallest on a tie.
Signature bestSize(const PlainTerms& terms, const Placement& placement, const Planner& planner);

} // namespace rackoner
