#pragma once

#include "ui/charts/chart.h"

namespace rackoner {

/// Gives a chart a menu that copies it, or saves it as PNG or PDF.
void offerExports(Chart& chart);

/// If it is out of date, says so.
bool isCurrent(const Chart& chart);

} // namespace rackoner
