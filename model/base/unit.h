#pragma once

#include <QString>

namespace rackoner {

enum class Unit {
    None,
    Factor,
    Share,
    SharePerYear,
    Money,
    MoneyPerMonth,
    MoneyPerYear,
    MoneyPerGpuHour,
    MoneyPerMillionTokens,
    MoneyPerGb,
    MoneyPerTbMonth,
    MoneyPerKwh,
    MoneyPerKwMonth,
    Gpus,
    GpuHours,
    People,
    Months,
    Weeks,
    Days,
    Hours,
    Minutes,
    Milliseconds,
    PerDay,
    Gigabytes,
    Terabytes,
    TerabytesPerMonth,
    Kilowatts,
    GigabytesPerSecond,
    GigabitsPerSecond,
    TokensPerSecond,
    TokensPerMonth,
};

/// What a unit's number is, which decides how it is written and what may be typed for it.
enum class Dimension { Plain, Share, Money, Months, Weeks, Days, Hours, Minutes };

Dimension dimensionOf(Unit unit);

/// The translated pattern that puts a number, as %1, in its unit. `one` asks for the singular.
QString unitPattern(Unit unit, bool one = false);

} // namespace rackoner
