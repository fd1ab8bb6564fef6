#pragma once

#include "model/base/job_control.h"
#include "model/ranking/ranking.h"
#include "model/scenario/edits/parameter.h"

#include <bitset>

namespace rackoner {

/// All options, sized afresh, at one value of a variable.
struct SweepPoint {
    double at = 0;
    /// The expected cost of each row, the best mix included. That counts as eligible only where it wins.
    std::vector<double> costs;
    RowSet eligible;
    std::optional<int> winner;
    double presentUsefulGpuHours = 0;

    double costPerUsefulGpuHour(int option) const { return costs[option] / presentUsefulGpuHours; }
};

using Sweep = std::vector<SweepPoint>;

/// Values at which the scenario would not be valid are left out.
Sweep sweep(const Scenario& scenario, const Parameter& parameter, const std::vector<double>& values,
            const StopRequest& stop = neverStop);

/// Any move of that slider would put the formula in the place of a measured demand curve.
bool leavesMeasuredCurve(const Scenario& scenario, Slider slider, const Steering& steering);

} // namespace rackoner
