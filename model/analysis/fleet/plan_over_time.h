#pragma once

#include "model/costs/plan/plan.h"

namespace rackoner {

/// A plan's demand and what meets it. Each list has a value for month 1, 2 and so on, in the yardstick's GPUs.
struct PlanOverTime {
    struct Layer {
        int option = 0;
        /// What is in service or, if the option is metered, what runs there on average.
        std::vector<double> gpus;
        /// The same in the option's own GPUs.
        std::vector<double> ownGpus;
    };

    int row = 0;
    int yardstick = 0;
    /// Some GPUs are of another speed than the yardstick's, and have been converted.
    bool isConverted = false;
    std::vector<double> average = {};
    std::vector<double> peak = {};
    /// Capacity first, and each kind in the order in which it comes into use.
    std::vector<Layer> layers = {};
};

PlanOverTime planOverTime(const Scenario& scenario, int row, const Decisions& decisions);

} // namespace rackoner
