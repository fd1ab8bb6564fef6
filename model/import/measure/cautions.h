#pragma once

#include "model/import/measure/measurement.h"

namespace rackoner::importing {

/// Why the measurement may not be the demand to plan for.
QList<Remark> cautionsAbout(const Usage& usage, const Measurement& measured, const std::vector<Segment>& segments);

/// "12 Sep 2025", or "day 3" in a history with no calendar.
QString dayText(const Usage& usage, double time);

} // namespace rackoner::importing
