#pragma once

#include "model/costs/goodput/goodput.h"
#include "model/decision/option_result.h"

namespace rackoner {

/// What failures cost one workload on one option itself, in its first month there.
struct Reliability {
    /// False if the option does not serve it, or never starts. Then no hours are lost.
    bool runsThere = false;
    double goodput = 1;
    /// Of one job, or one replica.
    double failuresPerHour = 0;
    double gpuHours = 0;
    /// What the option pays for a GPU-hour, used or not.
    double hourPrice = 0;
    PerLoss<double> shares;

    /// Of one cause, or of all.
    double share(std::optional<Loss> loss) const { return loss ? shares[*loss] : shares.sum(); }
    double lostHours(std::optional<Loss> loss) const { return gpuHours * share(loss); }
    double lostCost(std::optional<Loss> loss) const { return lostHours(loss) * hourPrice; }
};

Reliability reliabilityOf(const Forecast& forecast, const OptionResult& result, int option, int workload);

} // namespace rackoner
