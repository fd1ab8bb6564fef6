#pragma once

#include "model/scenario/inputs/input.h"

namespace rackoner {

inline constexpr Range validContingency{0, 1};
inline constexpr Range validDemandFactor{0.001, 1000};
inline constexpr Range validShockMonth{0, maxHorizonMonths, true};
inline constexpr Range validRangeEnd{-1e12, 1e12};

/// The ranges, the user's stresses, the pins' names and the report's settings. Throws Error.
void validateWhatIfs(const Scenario& scenario);

/// Ranges and settings that change nothing, or that leave out the scenario's own value.
QStringList whatIfWarnings(const Scenario& scenario);

} // namespace rackoner
