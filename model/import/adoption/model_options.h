#pragma once

#include "model/import/adoption/intake.h"

namespace rackoner::importing {

/// The options on which one GPU model's work runs today.
struct ModelOptions {
    /// The one that its GPUs are counted in.
    int countedIn = 0;
    /// In the order in which work fills them. Empty if the files do not show what is in use.
    QList<int> held = {};
    int onDemand = 0;
    std::optional<int> spot = {};
    /// Of all its GPU-hours.
    double spotShare = 0;
    /// It is new to the scenario, and nothing says how fast it is.
    bool lacksSpeed = false;
    QStringList caveats = {};
};

/// Finds them in the scenario or adds them, with the prices and the commitments that are taken. Throws Question for
/// what the files do not say.
ModelOptions optionsFor(Intake& intake, const ModelUse& use);

} // namespace rackoner::importing
