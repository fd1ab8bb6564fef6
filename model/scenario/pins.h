#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

/// What a pin keeps of it.
std::shared_ptr<const Scenario> stateOf(const Scenario& scenario);

/// Keeps the scenario's inputs under that name, with a number added if a pin already has it. Throws Error if there is
/// no room for another.
void addPin(Scenario& scenario, const QString& name);

/// Gives the scenario the pin's inputs. Its title, pins, report, ranges and stresses stay, except what names a
/// workload or an option that the pin lacks.
void switchToPin(Scenario& scenario, const Pin& pin);

/// The first pin whose inputs are the scenario's.
std::optional<int> currentPin(const Scenario& scenario);

} // namespace rackoner
