#pragma once

#include "model/scenario/scenario.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

/// Puts the same chart of a pinned scenario behind a live one: the pin's winner under the pin's name, and the live
/// winner and today as they are there.
void addGhost(PlotContent& live, const Scenario& scenario, const PlotContent& ghost, const Scenario& pinned,
              const QString& name, const TickWriter& write);

} // namespace rackoner
