#pragma once

#include "ui/pdf/report_pages.h"

namespace rackoner {

int heightOnPaper(const ReportFacts& facts, const ReportChart& chart);

/// Fills the slot's drawing from the window's own chart. Only on the window's thread.
void drawChart(const ReportFacts& facts, const ChartSlot& slot);

} // namespace rackoner
