#pragma once

#include "model/import/measure/measurement.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

// Each is of a measurement that is not empty.

PlotContent usageOverTime(const importing::Usage& usage, const importing::Measurement& measured);
PlotContent usageByHourOfWeek(const importing::Usage& usage, const importing::Measurement& measured);
/// With the formula of the same utilization and burstiness beside it.
PlotContent usageDuration(const importing::Measurement& measured);

} // namespace rackoner
