#pragma once

#include "model/scenario/scenario.h"

// What an export gives away of its scenario. Unless the user asks for more, that is only what a reader can see in it.

namespace rackoner {

/// Whether the report prints its inputs, and so has any to attach.
bool attachesInputs(const ReportSettings& settings);

/// The scenario as far as its report prints it. It gives the same numbers.
Scenario asPrinted(const Scenario& scenario);

/// A line for each kind of thing that the whole file holds and the report does not print.
QStringList unprintedParts(const Scenario& scenario);

/// Without what the user has written in words: the note about it, reasons for ruling out, and notes on sources.
Scenario withoutNotes(Scenario scenario);

/// A line for each kind of note that `withoutNotes` would take away.
QStringList notesIn(const Scenario& scenario);

} // namespace rackoner
