#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

/// Whether a row's plan would change what is in use: it signs for something, moves work, or lets a holding run out.
bool hasAnythingToSign(const Scenario& scenario, int row);

/// Makes a row's plan the way things are. The decision is kept as a pin, the plan's contract becomes a holding, and
/// the holdings that it replaces end as it says. `day` fixes the first month, if that was still open. Throws Error if
/// there is no room for the pin, or the plan would never start.
void markSigned(Scenario& scenario, int row, QDate day);

} // namespace rackoner
