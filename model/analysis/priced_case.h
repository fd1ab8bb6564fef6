#pragma once

#include "model/ranking/appraisal.h"

namespace rackoner {

/// A plan, with the variant of the scenario that it was priced in.
struct PricedCase {
    Scenario scenario;
    int row = 0;
    Appraisal plan;

    double cost() const { return plan.expectedCost; }
};

} // namespace rackoner
