#pragma once

#include "model/analysis/risk/simulation.h"
#include "model/decision/evaluation.h"

namespace rackoner {

// UTF-8 with a byte order mark, commas and decimal points, in every locale. Headings are keys.

/// A row for each option and month.
QByteArray ledgerCsv(const Evaluation& evaluation);

/// A row for each trial, with its draws, each option's present cost and its winner. Throws Error.
void writeSamplesCsv(const QString& path, const Trials& trials, const TrialCosts& costs);

/// Whether a file that begins so is one of these two.
bool startsAsLedger(const QByteArray& head);
bool startsAsSamples(const QByteArray& head);

} // namespace rackoner
