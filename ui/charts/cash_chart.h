#pragma once

#include "model/base/format.h"
#include "model/decision/evaluation.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

/// Cumulative cash of the options shown, with the payback of the focus, or else of the first.
PlotContent cashChart(const Evaluation& evaluation, const QList<int>& shown, std::optional<int> focus);

/// The same for an option and today, with the months in which both are paid for.
PlotContent moveCashChart(const Evaluation& evaluation, int option);

/// The tallest of the cases' cash axes. None if their currencies differ, or if the wait for it would be felt.
std::optional<Axis> commonCashAxis(const QList<Pin>& cases);

/// Months from now, from 0 to `last`.
Axis monthAxis(const Format& format, int last);

/// Axes and tooltips for curves that have a y for each month from 0, and no x yet.
PlotContent cashPlot(const Format& format, const QList<Curve>& curves, double ceiling);

} // namespace rackoner
