#pragma once

#include "model/decision/evaluation.h"
#include "model/text/calendar.h"

namespace rackoner {

// What the board is asked to resolve, for the plan of an eligible row.

/// Whether its price is the planner's own figure. Nothing if it has no source.
std::optional<bool> isQuoted(const Scenario& scenario, int row);

// What stands where the planner has written nothing.
QString draftCounterparty(const Evaluation& evaluation, int row);
QString draftSignatory();
QString draftConditions(const Evaluation& evaluation, int row);

/// A line each for the plan, the counterparty, the sum, who may sign and the conditions.
QString draftResolution(const Evaluation& evaluation, int row, const Calendar& calendar);

/// It is the same in every language, and changes with the plan, its dates or its sum.
QString resolutionStamp(const Evaluation& evaluation, int row, const Calendar& calendar);

/// The planner's wording was written when the stamp was another.
bool isWordingOutdated(const Evaluation& evaluation, int row, const Calendar& calendar);

/// The planner's wording, or else the draft. Throws Error if that is outdated.
QString resolutionText(const Evaluation& evaluation, int row, const Calendar& calendar);

} // namespace rackoner
