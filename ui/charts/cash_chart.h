#pragma once

#include "model/decision/evaluation.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

/// Cumulative cash, with the payback of the focus, or else of the winner.
PlotContent cashChart(const Evaluation& evaluation, std::optional<int> focus);

} // namespace rackoner
