#pragma once

#include "model/base/format.h"
#include "model/scenario/inputs/inputs.h"
#include "model/scenario/scenario.h"

#include <functional>

namespace rackoner {

/// One --set KEY=VALUE, as typed.
struct Override {
    QString key;
    QString value;
};

/// Numbers on a command line are read the same way in every locale, so that scripts travel.
Format commandLineFormat(const Scenario& scenario);

/// Changes whatever else goes with an input that has just been set, and returns what the user should hear of it.
using FollowUp = std::function<QStringList(Scenario& scenario, const InputRef& ref, const Value& before)>;

/// Applies the overrides in order and validates the result. The sliders' own keys act on `workload`, or else on the
/// largest one. Returns warnings, and throws Error.
QStringList applyOverrides(Scenario& scenario, const QList<Override>& overrides, std::optional<int> workload = {},
                           const FollowUp& followUp = {});

QString doesNotApplyMessage(const Scenario& scenario, const InputRef& ref);

} // namespace rackoner
