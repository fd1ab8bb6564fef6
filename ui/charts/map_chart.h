#pragma once

#include "model/analysis/sensitivity/winner_map.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

/// The rules of thumb, as lines across the map.
enum class Rules { Hidden, Shown };

PlotContent mapChart(const Scenario& scenario, const WinnerMap& map, Rules rules);

/// With a marker where the scenario stands, which moves more often than the map changes.
PlotContent withPlace(PlotContent content, const Scenario& scenario, const Plane& plane);

} // namespace rackoner
