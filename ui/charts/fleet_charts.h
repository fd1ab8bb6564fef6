#pragma once

#include "model/analysis/fleet/plan_over_time.h"
#include "model/text/calendar.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

/// Demand, average and peak, over the stacked capacity of each contract and what is paid by the hour.
PlotContent planOverTimeChart(const Scenario& scenario, const PlanOverTime& plan, const Calendar& calendar);

/// A bar for each holding, to its end.
PlotContent holdingsChart(const Scenario& scenario, const Calendar& calendar);

} // namespace rackoner
