#pragma once

#include "model/ranking/ranking.h"

namespace rackoner {

/// The demand that an option serves in its first month, against what it buys for it.
struct DemandProfile {
    struct Point {
        /// The share of the time in which demand is at least this high.
        double timeShare = 0;
        double gpus = 0;
    };

    int option = 0;
    int month = 1;
    /// Busiest first, in the option's own GPUs.
    std::vector<Point> points;
    double averageGpus = 0;
    double capacityGpus = 0;
    /// The share of the work that runs on the option.
    double share = 1;
};

DemandProfile demandProfile(const Scenario& scenario, const Appraisal& appraisal, int row);

/// A workload's measured curve, step by step, in today's GPUs.
DemandProfile measuredProfile(const Workload& work);

constexpr int hoursPerWeek = 168;

/// A week that has a workload's demand curve, hour by hour, in shares of the peak. An illustration: the curve says
/// how long demand stays at each level, not when.
std::array<double, hoursPerWeek> typicalWeek(double utilization, double burstiness);

} // namespace rackoner
