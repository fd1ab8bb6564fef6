#pragma once

#include "model/analysis/sensitivity/cost_curves.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

/// Cost against a slider, with the crossovers and "you are here". Whatever wins somewhere is drawn too.
PlotContent costCurveChart(const Scenario& scenario, const CostCurves& curves, int mostOptions);

} // namespace rackoner
