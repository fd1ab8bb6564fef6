#pragma once

#include "model/scenario/inputs/inputs.h"

#include <QDate>

// Gentle warnings. None of them changes a result.

namespace rackoner {

/// "Published · AWS list prices · 2026-01".
QString sourceText(const std::optional<Source>& source);

/// Whether a price of that date (2026, 2026-05 or 2026-05-17) is more than six months old.
bool isOld(const QString& date, QDate today);

/// For a number outside its plausible range. Otherwise empty.
QString rangeDoubt(const Scenario& scenario, const InputRef& ref);

/// Why a valid value may be wrong. Empty if there is no reason to think so.
QString doubtAbout(const Scenario& scenario, const InputRef& ref, QDate today);

/// For an owned option without a team or a facility. Otherwise empty.
QString owningWarning(const Scenario& scenario, int option);

struct Trap {
    /// The input that would close it.
    InputRef input;
    QString text;
};

/// What quotes usually leave out, and this one does too.
std::vector<Trap> trapsOf(const Scenario& scenario, int option);

/// Whether the user has given or confirmed the value, or it is published. An estimate is no answer.
bool isAnswered(const Scenario& scenario, const InputRef& ref);

} // namespace rackoner
