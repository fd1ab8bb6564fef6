#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

/// A non-blocking two-tier fabric. A single node needs none.
struct FabricEstimate {
    double ports = 0;
    double switches = 0;
    double cables = 0;
    double cost = 0;
    /// The cost as a share of the nodes' price, within what `extras_share` allows.
    double extrasShare = 0;
};

FabricEstimate estimateFabric(const Option& owned, double gpus);

} // namespace rackoner
