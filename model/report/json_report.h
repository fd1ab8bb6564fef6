#pragma once

#include "model/analysis/crossover.h"
#include "model/decision/evaluation.h"

#include <QJsonObject>

// Scripts depend on these keys: add freely, rename nothing. docs/commands.md lists them.

namespace rackoner {

QJsonObject evaluationJson(const Evaluation& evaluation);

/// One scan of two options, as `rackoner crossover` runs it.
struct CrossoverScan {
    QString key;
    Variable variable;
    Scale scale;
    OptionPair pair;
    std::vector<Crossover> crossovers;
};

QJsonObject crossoverJson(const Scenario& scenario, const CrossoverScan& scan);

struct Simulation;
QJsonObject simulationJson(const Scenario& scenario, const Simulation& simulation);

} // namespace rackoner
