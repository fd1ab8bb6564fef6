#pragma once

#include "model/scenario/scenario.h"

#include <vector>

namespace rackoner {

struct Difference {
    QString what;
    QString before;
    QString after;
};

/// The inputs that differ, and the workloads and options that only one of the two has.
std::vector<Difference> differences(const Scenario& before, const Scenario& after);

} // namespace rackoner
