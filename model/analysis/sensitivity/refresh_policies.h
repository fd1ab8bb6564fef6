#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

/// Owned hardware, kept for so long before it is replaced.
struct RefreshPolicy {
    int years = 0;
    double expectedCost = 0;
    std::vector<double> cumulativeCash;
};

/// Sets the service life, and keeps reviews and the months left in step with it.
void keepFor(Option& owned, int years);

/// The scenario under one policy, with its horizon lengthened to six years if it is shorter, so that every policy
/// comes to a refresh or to its end.
Scenario underPolicy(Scenario scenario, int owned, int years);

/// From two to six years, each sized afresh.
std::vector<RefreshPolicy> refreshPolicies(const Scenario& scenario, int owned);

} // namespace rackoner
