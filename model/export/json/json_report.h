#pragma once

#include "model/analysis/sensitivity/crossover.h"
#include "model/decision/evaluation.h"

#include <QJsonObject>

// Scripts depend on these keys: add freely, rename nothing. docs/reference/commands.md lists them.

namespace rackoner {

QJsonObject evaluationJson(const Evaluation& evaluation);

QJsonObject crossoverJson(const Scenario& scenario, const CrossoverScan& scan);

struct Simulation;
QJsonObject simulationJson(const Scenario& scenario, const Simulation& simulation);

} // namespace rackoner
