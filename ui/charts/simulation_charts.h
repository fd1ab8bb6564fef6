#pragma once

#include "model/analysis/risk/outlook.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

/// How the saving is distributed, with losses apart.
PlotContent savingsChart(const Scenario& scenario, const Simulation& simulation);

/// Cumulative cash in the middle trial, with a band from P10 to P90.
PlotContent fanChart(const Scenario& scenario, const Simulation& simulation, const CashFan& fan);

/// The mean and the bad case, against the GPUs that are signed for.
PlotContent commitmentChart(const Scenario& scenario, const CommitmentCurve& curve);

} // namespace rackoner
