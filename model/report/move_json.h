#pragma once

#include "model/decision/evaluation.h"
#include "model/report/calendar.h"

#include <QJsonObject>

namespace rackoner {

// Scripts depend on these keys: add freely, rename nothing. docs/commands.md lists them.

/// Adds `stack`, `reliability` and `move` to an option's JSON.
void addReliabilityAndMove(QJsonObject& json, const Evaluation& evaluation, const Basis& basis, int option);

QJsonObject timingJson(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar);

} // namespace rackoner
