#pragma once

#include "model/analysis/sensitivity/demand_profile.h"
#include "model/decision/evaluation.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

/// Demand, from its busiest hour to its quietest, against the capacity that an option buys.
PlotContent demandChart(const Scenario& scenario, const DemandProfile& profile);

QString demandSubtitle(const Evaluation& evaluation, const DemandProfile& profile);

} // namespace rackoner
