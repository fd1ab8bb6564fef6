#pragma once

#include "ui/pdf/report_pages.h"

namespace rackoner {

/// Page one in that room, set smaller if it would not fit. Its chart is added to `charts`.
Drawing setFrontPage(const BoardReport& report, QSizeF room, std::vector<ChartSlot>& charts);

} // namespace rackoner
