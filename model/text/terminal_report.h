#pragma once

#include "model/analysis/sensitivity/crossover.h"
#include "model/decision/evaluation.h"
#include "model/text/calendar.h"

namespace rackoner {

struct Negotiation;
struct Simulation;

QString evaluationText(const Evaluation& evaluation);
QString crossoverScanText(const Scenario& scenario, const CrossoverScan& scan);
QString timingText(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar);
QString negotiationText(const Negotiation& negotiation, const Calendar& calendar);
QString simulationText(const Evaluation& evaluation, const Simulation& simulation);

/// Rows as aligned columns. The first `leftColumns` are text, and the others numbers.
QStringList alignedColumns(const QList<QStringList>& rows, int leftColumns);

} // namespace rackoner
