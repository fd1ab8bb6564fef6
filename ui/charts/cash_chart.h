#pragma once

#include "model/base/format.h"
#include "model/decision/evaluation.h"
#include "model/text/calendar.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

/// Cumulative cash of the options shown, with the payback of the focus, or else of the first.
PlotContent cashChart(const Evaluation& evaluation, const QList<int>& shown, std::optional<int> focus);

/// The same as what each has saved against staying put.
PlotContent savingChart(const Evaluation& evaluation, const QList<int>& shown, std::optional<int> focus);

/// The cash of an option and of today, with the months in which both are paid for.
PlotContent moveCashChart(const Evaluation& evaluation, int option);

/// An axis that holds the savings of all cases. None if their currencies differ, or if the wait for it would be felt.
std::optional<Axis> commonSavingAxis(const QList<Pin>& cases);

/// Months from now, from 0 to `last`.
Axis monthAxis(const Format& format, int last);

Axis calendarAxis(const Calendar& calendar, int months);

/// Axes and tooltips for curves that have a y for each month from 0, and no x yet.
PlotContent cashPlot(const Format& format, const QList<Curve>& curves, double ceiling);

} // namespace rackoner
