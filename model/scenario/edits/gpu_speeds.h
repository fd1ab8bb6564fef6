#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

// A workload's speed on a GPU model is an option's own speed times the workload's factor for that model. People know
// the product, as "a B200 is 2.2 H100s", so these functions read and set that.

/// Those of the options, each once, today's first.
QStringList gpuModelsIn(const Scenario& scenario);

/// What one GPU of `model` does of that work, in GPUs of `reference`. Each model is taken as the first option has it,
/// in the cloud if any is.
double speedAgainst(const Scenario& scenario, int workload, const QString& model, const QString& reference);
void setSpeedAgainst(Scenario& scenario, int workload, const QString& model, const QString& reference, double speed);

} // namespace rackoner
