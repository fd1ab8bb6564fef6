#pragma once

#include "model/analysis/negotiation/negotiation.h"
#include "model/text/calendar.h"

#include <QJsonObject>

namespace rackoner {

/// Scripts depend on these keys: add freely, rename nothing. docs/reference/commands.md lists them.
QJsonObject negotiationJson(const Negotiation& negotiation, const Calendar& calendar);

} // namespace rackoner
