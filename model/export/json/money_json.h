#pragma once

#include "model/decision/evaluation.h"

#include <QJsonObject>

namespace rackoner {

/// Adds a row's funding, runway, accounts and loans.
void addMoney(QJsonObject& option, const Evaluation& evaluation, const Forecast& forecast, int row);

} // namespace rackoner
