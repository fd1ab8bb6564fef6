#pragma once

#include "model/base/choice.h"
#include "model/costs/plan/decisions.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner {

/// What the search decides for an option, unless it is typed.
enum class PlanChoice { Size, Work, Peaks, Month };

const Input& inputOf(PlanChoice choice);
/// Those that are there to be made for an option that is not in use yet.
std::vector<PlanChoice> choicesFor(const Scenario& scenario, int option);
bool isTyped(const Scenario& scenario, int option, PlanChoice choice);

/// Types what a plan has for one of its signings, so that the search leaves it alone.
void fixChoice(Scenario& scenario, const Decisions& decisions, int signing, PlanChoice choice);
void freeChoice(Scenario& scenario, int option, PlanChoice choice);

/// With the work and the month of each of the plan's signings typed, for what describes the move.
Scenario withMoveFixed(Scenario scenario, const Decisions& decisions);
/// With the work and the overflow of every new option left to the search, and its month too if that is asked.
Scenario withChoicesFreed(Scenario scenario, bool monthsToo);

} // namespace rackoner
