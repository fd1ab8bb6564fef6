#pragma once

#include "model/analysis/tokens/token_costs.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

/// The cost of a million tokens against volume, with the break-even. The curves are those of the APIs, then that of own
/// GPUs, and then that of both if it is ever lower.
PlotContent tokenChart(const Scenario& scenario, const TokenCosts& costs);

} // namespace rackoner
