#pragma once

#include "model/scenario/inputs/inputs.h"

#include <QDate>

// Edits that touch more than one input. Each throws Error where it cannot be done, and its result still needs
// validating.

namespace rackoner {

/// Gives it an id and a name that no other has. Returns its index.
int addOption(Scenario& scenario, Option option);
/// The options that serve the workload `like` serve the new one too.
int addWorkload(Scenario& scenario, Workload workload, int like);
/// Writes down which option's GPUs each workload is counted in, so that changing what is in use leaves the work alone.
void anchorWork(Scenario& scenario);
/// After options have been kept to some of the work: a workload that no on-demand option serves any more gets back the
/// one that it had `before`.
void keepFallbacks(Scenario& scenario, const Scenario& before);
/// Says where a workload runs today. Its count stays as it is. If that is a holding, the work leaves the holdings of
/// other providers and GPU models, as long as some on-demand option can still take it.
void placeWork(Scenario& scenario, int workload, int option);

/// Counts the same work in another option's GPUs.
void recount(Scenario& scenario, int workload, int option);
/// A workload or an option. Returns the copy.
Owner duplicate(Scenario& scenario, const Owner& owner);
/// A workload or an option, with every reference to it.
void remove(Scenario& scenario, const Owner& owner);

/// Sets any input, and keeps in step what depends on it: the references to an id, and what a new kind requires.
void setInput(Scenario& scenario, const InputRef& ref, const Value& value);

/// What one of the vendor's units holds: 1 for a GPU-hour, 5,840 for a month of an 8-GPU node.
double gpuHoursInQuote(const Option& option);
/// The vendor's figure, in its unit and currency, for a price of 1.
double inUnitsOfQuote(const Scenario& scenario, const Option& option);
/// Converts the price that is shown, unless it is absurd in the old unit and sensible in the new one: then it was typed
/// before its unit was chosen.
void setQuoteUnit(Option& option, QuoteUnit unit);
/// Changes the size of a node, and keeps the price as the vendor gave it.
void setQuotedNodeGpus(Option& option, double gpus);

/// The source of a value that is assumed this month.
Source assumedNow(const QString& why = {});

/// Marks the values that differ from `before`, and have been given no new source, as entered on that date.
void markEntered(Scenario& scenario, const Scenario& before, QDate date);

} // namespace rackoner
