#pragma once

#include "model/base/choice.h"

#include <optional>

namespace rackoner::importing {

constexpr double secondsPerDay = 86'400;

enum class TimeUnit { Milliseconds, Seconds, Minutes, Hours, Days, Weeks, Months, Years };
std::span<const Choice> choicesOf(TimeUnit);
double secondsIn(TimeUnit unit);
double hoursIn(TimeUnit unit);
/// From one word, such as "yrs" or "Stunden".
std::optional<TimeUnit> timeUnitNamed(const QString& word);
/// All those words, as alternatives for a pattern.
const QString& timeUnitWords();

/// What a column's numbers have to be multiplied by, for a heading with "thousands" or "cents" in it.
double scaleIn(const QString& heading);

/// The currencies that a code or a sign in a text may stand for.
struct NamedCurrency {
    /// Empty if the text names none.
    QStringList codes = {};
    /// What people mean by the sign if nothing else is said. Empty if that cannot be told.
    QString usual = {};
};
NamedCurrency currencyIn(const QString& text);
/// Their codes and signs, as alternatives for a pattern.
const QString& currencyWords();

/// Minutes ahead of UTC, for an abbreviation such as CEST.
std::optional<int> zoneOffset(const QString& name);

/// "Total", "Summe" and the like.
bool isTotalsLabel(QStringView text);

} // namespace rackoner::importing
