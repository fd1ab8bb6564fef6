#pragma once

#include "model/scenario/scenario.h"

#include <functional>

namespace rackoner {

/// Makes a change of practice, such as another failure response. Demand is stated in today's GPUs, reruns and spares
/// included, so a change that reaches today's option also restates it: the useful work stays the same and, as far as
/// it can, so does the peak of working GPUs. A measured curve keeps its shape instead.
void keepingUsefulWork(Scenario& scenario, const std::function<void(Scenario&)>& change);

/// Gives a workload Daly's checkpoint interval on every option.
void useBestInterval(Scenario& scenario, int workload);

} // namespace rackoner
