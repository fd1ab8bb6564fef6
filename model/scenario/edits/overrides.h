#pragma once

#include "model/base/format.h"
#include "model/scenario/inputs/inputs.h"
#include "model/scenario/scenario.h"

namespace rackoner {

/// One --set KEY=VALUE, as typed.
struct Override {
    QString key;
    QString value;
};

/// Numbers on a command line are read the same way in every locale, so that scripts travel.
Format commandLineFormat(const Scenario& scenario);

/// Applies the overrides in order and validates the result. The sliders' own keys act on `workload`, or else on the
/// largest one. Returns warnings, and throws Error.
QStringList applyOverrides(Scenario& scenario, const QList<Override>& overrides, std::optional<int> workload = {});

QString doesNotApplyMessage(const Scenario& scenario, const InputRef& ref);

} // namespace rackoner
