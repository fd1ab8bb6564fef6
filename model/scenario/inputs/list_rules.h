#pragma once

#include "model/scenario/inputs/input.h"

namespace rackoner {

constexpr int mostHoldings = 16;
constexpr int mostOverflows = 8;
constexpr int mostInMix = 8;
constexpr int mostTiers = 12;
constexpr int mostPeriods = 24;
constexpr int mostMonthlyFactors = 240;
constexpr int mostGpuSpeeds = 32;
constexpr int mostExtraCosts = 16;

/// Of a step, a period or a single sum.
inline constexpr Range listedMonths{0, 240, true};
inline constexpr Range extraShares{-1, 10};

/// What is wrong with a list of tiers, periods, factors, speeds or extra costs, as a sentence. Empty if nothing is, and
/// for any other value.
QString faultIn(const Value& value, const Input& input);

/// How a file has to write such a list, as a sentence.
QString listShape(const Input& input);

} // namespace rackoner
