#pragma once

#include "model/costs/ledger/figures.h"

namespace rackoner {

/// An option's part in a plan.
struct PlanPart {
    int option = 0;
    /// Of its first order. 0 if it is metered.
    double gpus = 0;
    /// The months that pass until it starts.
    int fromMonth = 0;
    WorkloadSet serves = {};
    /// Of all work from the cutover on.
    double shareOfWork = 0;
};

/// Those that have capacity or get work, in the order in which work fills them.
std::vector<PlanPart> partsOf(const Figures<double>& figures);

/// The option in whose GPUs different kinds of work are added up: that of the largest workload.
int yardstickOf(const Forecast& forecast);
/// The yardstick's GPUs for one that the workload is counted in. 1 for work that cannot run there.
double inYardstickGpus(const Forecast& forecast, int workload);

} // namespace rackoner
