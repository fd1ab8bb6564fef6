#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

/// What a pin keeps of it.
std::shared_ptr<const Scenario> stateOf(const Scenario& scenario);

/// Keeps the scenario's inputs under that name, with a number added if a pin already has it. Throws Error if there is
/// no room for another.
void addPin(Scenario& scenario, const QString& name);

/// Gives the scenario the pin's inputs. Its title, pins, report, ranges and stresses stay. What names a workload or an
/// option that the pin lacks is set aside, and what had been set aside comes back if the pin has it.
void switchToPin(Scenario& scenario, const Pin& pin);

/// After a workload or an option was removed: its ranges and its settings in stresses go with it, unless a pin still
/// has it. Then they are set aside.
void dropDanglingKeys(Scenario& scenario);

/// The first pin whose inputs are the scenario's.
std::optional<int> currentPin(const Scenario& scenario);

} // namespace rackoner
