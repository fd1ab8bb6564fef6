#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

// A holding's dates, in months from now, as its term and the months left give them.

/// Negative for one that is running.
int heldSince(const Option& holding);

/// At 0 it is up for renewal. Hardware keeps its age, and a contract its term as far as it can.
void setHeldUntil(Option& holding, int months);
/// Its end stays, unless that would not come after the start.
void setHeldSince(Option& holding, int months);

} // namespace rackoner
