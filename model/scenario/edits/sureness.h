#pragma once

#include "model/base/choice.h"

#include <array>

namespace rackoner {

/// The plain answers to "How sure is the forecast?".
enum class Sureness { Certain, Contracted, Typical, Young };
std::span<const Choice> choicesOf(Sureness);

/// 25% is typical of the forecasts that have been checked. The others are assumed.
inline constexpr std::array uncertainties{0.0, 0.1, 0.25, 0.4};

} // namespace rackoner
