#pragma once

#include "model/costs/migration/fabric.h"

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

    double hires() const { return std::max(0.0, roundUp(engineersAfter - engineersBefore)); }
};

MigrationNeeds needsOf(const Scenario& scenario, int option);

/// How long before signature the first step falls due.
struct PlanningLead {
    double preparationWeeks = 0;
    /// So that the engineers are there when work starts to move. Negative if after signature, and nothing without
    /// hires.
    std::optional<double> hiringWeeks;

    double weeks() const { return std::max(preparationWeeks, hiringWeeks.value_or(0)); }
};

PlanningLead planningLead(const Scenario& scenario, int option, const MigrationNeeds& needs);

} // namespace rackoner
