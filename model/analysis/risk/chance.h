#pragma once

#include "model/base/job_control.h"
#include "model/ranking/ranking.h"

#include <span>

namespace rackoner {

// The share of simulated futures in which the winner is cheaper than its rivals.

/// Within a frame, and good to about a tenth. Near one of the `limits`, it takes more trials to tell on which side it
/// is.
double roughChanceOfWinning(const Forecast& forecast, const Ranking& ranking, std::span<const double> limits);

/// From the simulation's first few thousand trials, or hundreds in a large scenario.
double chanceOfWinning(const Forecast& forecast, const Ranking& ranking, const StopRequest& stop);

} // namespace rackoner
