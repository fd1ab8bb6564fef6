#pragma once

#include "model/scenario/edits/parameter.h"

namespace rackoner {

/// A range around the number's value, marked as assumed. It is a starting point, and rests on no data.
Uncertainty offeredRange(const Scenario& scenario, const Parameter& parameter);

/// For what is usually least certain: demand, prices, the move, resale, staffing and failures. Those of one kind are
/// tied together.
QList<Uncertainty> offeredRanges(const Scenario& scenario);

/// The scenario's own or, if it has none, the offered ones.
QList<Uncertainty> rangesInUse(const Scenario& scenario);

} // namespace rackoner
