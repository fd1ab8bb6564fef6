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

/// What a user types. A model that was only estimated to be as fast gets the same, or it would win or lose by a guess.
void enterSpeed(Scenario& scenario, int workload, const QString& model, const QString& reference, double speed);

/// Whether any workload has a speed of its own on the option's model.
bool hasSpeedsByWorkload(const Scenario& scenario, int option);

} // namespace rackoner
