#pragma once

#include "model/costs/migration/fabric.h"
#include "model/costs/migration/migration.h"

namespace rackoner {

/// The people and equipment that an option takes in its first month.
struct MigrationNeeds {
    double engineersBefore = 0;
    double engineersAfter = 0;
    double gpus = 0;
    /// For bare metal.
    std::optional<FabricEstimate> fabric = {};
    /// For owned hardware at full load: the servers, and with cooling.
    double serverKw = 0;
    double facilityKw = 0;

    double hires() const { return hiresFor(engineersBefore, engineersAfter); }
};

MigrationNeeds needsOf(const Scenario& scenario, int option);

} // namespace rackoner
