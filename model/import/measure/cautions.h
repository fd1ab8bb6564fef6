#pragma once

#include "model/import/measure/measurement.h"

namespace rackoner::importing {

/// Why the measurement may not be the demand to plan for.
QList<Remark> cautionsAbout(const Usage& usage, const Measurement& measured, const std::vector<Segment>& segments);

} // namespace rackoner::importing
