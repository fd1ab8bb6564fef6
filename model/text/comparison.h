#pragma once

#include "model/analysis/sensitivity/sweep.h"
#include "model/explain/bridges.h"
#include "model/text/text_table.h"

namespace rackoner {

/// A pin, a file or the open scenario, under a name.
struct Case {
    QString name;
    Scenario scenario;
};

/// The scenario as it is now, and then its pins.
QList<Case> casesOf(const Scenario& scenario);

struct Comparison {
    /// Each has a column for each case.
    TextTable verdicts;
    TextTable inputs;
};

Comparison compare(const QList<Case>& cases, const StopRequest& stop = neverStop);

struct InputBridge {
    std::optional<Bridge> bridge;
    /// Why there is none.
    QString obstacle = {};
};

/// From one case's verdict to another's, in present cost, changing one input after another. Inputs act on each other,
/// so what each is worth depends on their order, which is that of the file.
InputBridge inputBridge(const Case& from, const Case& to, const StopRequest& stop = neverStop);

QString inputBridgeKey();

/// The inputs in which that pin differs from the first, with its values.
QString pinCaption(const QList<Pin>& pins, int pin);

/// From how the scenario differs from its first pin, such as "Utilization: 70%".
QString suggestedPinName(const Scenario& scenario);

} // namespace rackoner
