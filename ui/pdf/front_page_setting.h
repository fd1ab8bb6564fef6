#pragma once

#include "ui/pdf/report_pages.h"
#include "ui/style/typesetting.h"

namespace rackoner {

/// The title, with what stands above and below it, and the logo.
Block setMasthead(const BoardReport& report, double width);

/// Page one in that room, set smaller if it would not fit. Its chart is added to `charts`.
Drawing setFrontPage(const BoardReport& report, const FrontPage& front, QSizeF room, std::vector<ChartSlot>& charts);

} // namespace rackoner
