#pragma once

#include "model/scenario/edits/scale.h"
#include "model/scenario/scenario.h"

namespace rackoner {

struct GoodputCurve {
    std::vector<double> at;
    std::vector<double> goodput;
};

/// From 8 to 100,000 GPUs, stretched to hold the workload's own job.
Scale jobSizeScale(const Workload& workload);
/// As if the fleet were large enough for each.
GoodputCurve goodputByJobSize(const Workload& workload, const Option& option);

/// Goodput against the hours between checkpoints.
struct IntervalCurve : GoodputCurve {
    Scale scale;
    double hours = 0;
    double bestHours = 0;
    double bestGoodput = 0;
    double writeHours = 0;
};

/// Nothing for work that restarts from no checkpoint: inference, and fault-tolerant training.
std::optional<IntervalCurve> goodputByInterval(const Workload& workload, const Option& option);

} // namespace rackoner
