#pragma once

#include "model/scenario/inputs/input.h"

// Shared by the files that declare inputs. Everything else goes through inputs.h.

namespace rackoner::tables {

inline constexpr Range anyAmount{0, 1e12};
inline constexpr Range aboveZero{0.001, 1e12};
inline constexpr Range wholeCount{1, 1e12, true};
inline constexpr Range anyShare{0, 1};
inline constexpr Range yearlyChange{-0.9, 10};
inline constexpr Range anyMonths{0, 240, true};
inline constexpr Range oneMonthOrMore{1, 240, true};

std::span<const Input> top();
/// The finances' inputs are those of these two.
std::span<const Input> finance();
std::span<const Input> company();
std::span<const Input> requirements();
std::span<const Input> team();
std::span<const Input> thresholds();
/// A workload's inputs are those of these two.
std::span<const Input> workload();
std::span<const Input> tokens();
/// An option's inputs are those of all these.
std::span<const Input> option();
std::span<const Input> terms();
std::span<const Input> ownership();
std::span<const Input> runningCosts();
std::span<const Input> api();
std::span<const Input> reliability();
std::span<const Input> move();
std::span<const Input> financing();

} // namespace rackoner::tables
