#pragma once

#include <cmath>

namespace rackoner {

constexpr double hoursPerMonth = 730;
constexpr double hoursPerDay = 24;
constexpr double daysPerWeek = 7;
constexpr double weeksPerMonth = hoursPerMonth / (hoursPerDay * daysPerWeek);
constexpr double minutesPerHour = 60;
constexpr double secondsPerHour = 3600;
constexpr int monthsPerYear = 12;
constexpr double gbPerTb = 1000;

/// Sums of money closer than this are equal.
constexpr double halfCent = 0.005;
/// Counts and shares closer than this are equal.
constexpr double countTolerance = 1e-9;

constexpr int maxHorizonMonths = 120;
constexpr int maxOptions = 64;
constexpr int maxWorkloads = 32;
constexpr double maxPeakGpus = 1e6;

inline double roundUp(double count)
{
    return std::ceil(count - countTolerance);
}

/// What one step of its third digit is worth, such as 100 for 12,345.
inline double thirdDigitOf(double value)
{
    return std::pow(10.0, std::floor(std::log10(std::abs(value))) - 2);
}

inline bool costsMore(double money, double than)
{
    return money > than + halfCent;
}

/// A container's size as an index type. Every list in the model is far shorter than 2^31.
template <typename Container>
constexpr int countOf(const Container& container)
{
    return static_cast<int>(container.size());
}

} // namespace rackoner
