#include "model/costs/migration/fabric.h"

#include <algorithm>

namespace rackoner {

FabricEstimate estimateFabric(const Option& owned, double gpus)
{
    // Each GPU has a cable to a leaf switch, and the leaf one onwards to the spine: three switch ports in all.
    constexpr int cablesPerGpu = 2;
    constexpr int switchPortsPerGpu = 3;
    if (gpus <= owned.gpusPerNode)
        return {};
    FabricEstimate estimate{gpus, roundUp(gpus * switchPortsPerGpu / owned.fabricSwitchPorts), gpus * cablesPerGpu};
    estimate.cost = estimate.ports * owned.fabricPortPrice + estimate.cables * owned.fabricCablePrice;
    const double nodes = gpus / owned.gpusPerNode * owned.netPrice();
    estimate.extrasShare = nodes > 0 ? std::min(1.0, estimate.cost / nodes) : 0;
    return estimate;
}

} // namespace rackoner
