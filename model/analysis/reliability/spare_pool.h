#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

/// The share of failures that a suggested pool may leave without a spare.
constexpr double acceptedSpareRisk = 0.01;

/// The fewest spares that nearly every failure finds one of.
struct SparePool {
    double workingGpus = 0;
    /// Failed groups that are under repair at one time, on average.
    double underRepair = 0;
    /// In whole blast radii. 0 if nothing fails, or a repair takes no time.
    double gpus = 0;
    /// Of the working GPUs, and at most 1.
    double share = 0;
};

SparePool suggestedSpares(const Scenario& scenario, int option);

/// The least k for which a Poisson count of that mean is below k in all but the accepted share of cases.
double sparesFor(double underRepair);

} // namespace rackoner
