#pragma once

#include "model/scenario/inputs/input.h"

namespace rackoner {

/// Switches an option's migration plan on, and fills in starting values, each with its source, where it has none.
void startPlan(Scenario& scenario, int option);
/// A plan that is switched off keeps its values.
void switchPlan(Scenario& scenario, int option, bool on);

/// What went wrong in a reported move of 512 GPUs, which ran six weeks over.
enum class Overrun { Fabric, SlowTransfer, Thermal };
inline constexpr std::array allOverruns{Overrun::Fabric, Overrun::SlowTransfer, Overrun::Thermal};
std::span<const Choice> choicesOf(Overrun);

bool hasOverrun(const MigrationPlan& plan, Overrun overrun);
void setOverrun(Scenario& scenario, int option, Overrun overrun, bool happens);

/// What one overrun adds to the plan, with the others as they are.
struct OverrunEffect {
    double weeks = 0;
    double presentCost = 0;
    Scenario with;
};

OverrunEffect effectOf(Overrun overrun, const Scenario& scenario, int option);

enum class Scope { Everything, OnlyTraining };

/// A dedicated option that is not today's, in a scenario with both kinds of work.
bool canChooseScope(const Scenario& scenario, int option);
/// Nothing if the option serves some other selection.
std::optional<Scope> scopeOf(const Scenario& scenario, int option);
/// Only training also assumes a time to sync weights, unless the option has one.
void setScope(Scenario& scenario, int option, Scope scope);

/// The share of the largest workload that `splitOffInference` takes.
constexpr double assumedInferenceShare = 0.25;
/// For a scenario that has only training.
void splitOffInference(Scenario& scenario);

} // namespace rackoner
