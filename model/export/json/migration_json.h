#pragma once

#include "model/decision/evaluation.h"
#include "model/text/calendar.h"

#include <QJsonObject>

namespace rackoner {

// Scripts depend on these keys: add freely, rename nothing. docs/reference/commands.md lists them.

/// Adds `stack`, `reliability` and `move` to an option's JSON.
void addReliabilityAndMove(QJsonObject& json, const Evaluation& evaluation, const Forecast& forecast, int option);

QJsonObject timingJson(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar);

} // namespace rackoner
