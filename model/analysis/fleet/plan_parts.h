#pragma once

#include "model/costs/demand/forecast.h"
#include "model/ranking/appraisal.h"

namespace rackoner {

template <Arithmetic N>
class Figures;
class Futures;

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
    /// In expected cost, on top of the parts that the plan brings in before it. Nothing if it is in use today, or comes
    /// with another as its typed overflow.
    std::optional<double> saves = {};
};

/// Those that have capacity or get work, in the order in which work fills them.
std::vector<PlanPart> partsOf(const Figures<double>& figures);

/// Fills in what they save, which adds up to the plan's saving against `stayingPut`: first its signings in turn, and
/// then each new option that it sends work to.
void addSavings(std::vector<PlanPart>& parts, const Futures& futures, int row, const Appraisal& plan,
                double stayingPut);

/// The option in whose GPUs different kinds of work are added up: that of the largest workload.
int yardstickOf(const Forecast& forecast);
/// The yardstick's GPUs for one that the workload is counted in. 1 for work that cannot run there.
double inYardstickGpus(const Forecast& forecast, int workload);

} // namespace rackoner
