#pragma once

#include "model/analysis/risk/outlook.h"
#include "model/analysis/sensitivity/tornado.h"
#include "model/text/text_table.h"

namespace rackoner {

/// How often the recommendation is the cheapest, who is so more often, and whose ranges that rests on.
QStringList chanceSentences(const Evaluation& evaluation, const Simulation& simulation);
QStringList basisOfOdds(const Scenario& scenario, const Simulation& simulation);
QString savingSentence(const Evaluation& evaluation, const Simulation& simulation);
/// What to find out next.
QString importanceSentence(const Scenario& scenario, const Simulation& simulation);
QString commitmentSentence(const Scenario& scenario, const CommitmentCurve& curve);

TextTable simulationTable(const Evaluation& evaluation, const Simulation& simulation);
TextTable importanceTable(const Scenario& scenario, const Simulation& simulation);
TextTable rangesTable(const Scenario& scenario, const QList<Uncertainty>& ranges);

QString tornadoSentence(const Scenario& scenario, const Tornado& tornado);
/// "Spot from 41% down", or "Never in its range".
QString flipText(const Scenario& scenario, const Tornado::Bar& bar);

/// How to read each of them.
QString percentileKey();
QString fanKey();
QString tornadoKey();

} // namespace rackoner
