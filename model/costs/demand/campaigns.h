#pragma once

#include "model/scenario/scenario.h"

#include <vector>

namespace rackoner {

/// The share of month `t` in which a workload runs, by its periods. Each starts with a month, so that share comes
/// first.
double activeShareOf(const Workload& work, int t);

/// The shares of month `t` after which some campaign ends, in order, with 0 before them and 1 after.
std::vector<double> cutsOf(const QList<Workload>& workloads, int t);

} // namespace rackoner
