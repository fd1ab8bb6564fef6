#pragma once

#include "model/analysis/migration/signing.h"
#include "model/text/calendar.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

/// Present cost against the month of signature, beside that of staying.
PlotContent timingChart(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar);

} // namespace rackoner
