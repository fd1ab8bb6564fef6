#pragma once

#include "model/base/format.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner {

/// Reads a number as people type it: 0.65 or 65%, 180000 or $180k, 72 h or 3 days. A bare share is a fraction.
/// Throws Error for anything else, such as another currency or a comma that is not the locale's.
double parseNumber(const QString& text, Unit unit, const Format& format);

/// The same for a value of that input. Also throws Error for a bare share that `lacksPercentSign`.
double parseNumber(const QString& text, const Input& input, const Format& format);

/// Whether a share is implausible as the fraction that it is, and plausible as a percentage: a discount rate of 8.
bool lacksPercentSign(double number, const Input& input);

/// Reads a number from a box that shows its unit, so that a bare share is a percentage unless only the fraction is
/// valid. Throws Error, in the box's own units, if it is out of range.
double parseBoxNumber(const QString& text, Unit unit, const Range& valid, const Format& format);

/// Finds a choice by its key, in any letter case, with spaces or hyphens for underscores.
std::optional<Chosen> findChoice(const QString& text, std::span<const Choice> choices);

/// The same, or by its label, or a beginning that only one label has. Throws Error, which lists the labels.
Chosen parseBoxChoice(const QString& text, std::span<const Choice> choices);

/// "2027-03", as files have it. Null if it is no month.
QDate parseMonth(const QString& text);
QString monthKey(QDate month);

inline int monthsFrom(QDate first, QDate last)
{
    return (last.year() - first.year()) * monthsPerYear + last.month() - first.month();
}

/// An input's value as people read it, and as its box takes it back.
QString valueText(const Value& value, const Input& input, const Format& format);
QString valueText(const Scenario& scenario, const InputRef& ref);

/// Reads any input's value from a command line. Throws Error, naming `key`. A number may still be out of range.
Value parseValue(const QString& text, const Input& input, const QString& key, const Format& format);

} // namespace rackoner
