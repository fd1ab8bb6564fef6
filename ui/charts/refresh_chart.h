#pragma once

#include "model/analysis/sensitivity/refresh_policies.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

/// Cumulative cash under each policy, one curve for each in their order, with the cheapest drawn strong.
PlotContent refreshChart(const Scenario& scenario, const std::vector<RefreshPolicy>& policies);

} // namespace rackoner
