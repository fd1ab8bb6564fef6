#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

/// Work at or below this goodput would never finish.
constexpr double goodputFloor = 0.01;

/// The GPUs that one job uses: no more than the workload's peak in month 1.
double jobGpus(const Workload& workload);

/// Failures and interruptions of one job, each hour.
double failuresPerHour(const Workload& workload, const Option& option);

/// Daly's checkpoint interval (2006) for a failure rate above 0, and at least one minute.
double dalyIntervalHours(double failuresPerHour, double writeHours);

/// The share of allocated GPU-hours that does useful work, from the floor to 1.
double goodput(const Workload& workload, const Option& option);

/// What the checkpoints that are sent out add to month 1's egress, if the work is allocated on this option. The last
/// one of each run, the finished model, counts.
double checkpointEgressTb(const Workload& workload, const Option& option);

} // namespace rackoner
