#pragma once

#include "model/analysis/reliability/goodput_curves.h"
#include "model/decision/evaluation.h"
#include "model/decision/reliability.h"
#include "ui/charts/stacked_bars.h"

namespace rackoner {

/// In the order of Loss.
QList<BarPart> lossParts();
void showLosses(StackedBars& chart, const Evaluation& evaluation, const std::vector<Reliability>& all, int focus,
                Axes axes);

/// In the order of StackPart.
QList<BarPart> stackParts();
void showStack(StackedBars& chart, const Evaluation& evaluation, int focus, Axes axes);

PlotContent jobSizeChart(const Evaluation& evaluation, int workload, int focus);
PlotContent intervalChart(const IntervalCurve& curve, int option);

} // namespace rackoner
