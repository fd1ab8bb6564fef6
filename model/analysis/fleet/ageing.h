#pragma once

#include "model/costs/plan/market.h"

namespace rackoner {

/// Makes the demand that each workload has after so many months its demand now. Periods stay as they are. Returns the
/// workloads whose table has no demand left.
WorkloadSet advanceForecasts(Scenario& scenario, int months);

/// Lets so many months pass as staying put would, so that every date stays where it is: holdings and credits run
/// down, forecasts move on, and what is over goes. Nothing is taken to have been renewed. Returns a sentence for each
/// thing that has ended. Throws Error if no work would be left. The first month itself is the caller's to set.
QStringList age(Scenario& scenario, int months);

} // namespace rackoner
