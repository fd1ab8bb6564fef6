#pragma once

#include "model/start/answers.h"

namespace rackoner {

/// A whole scenario with realistic options, as far as the catalog has them. Their ids are cloud (today), cheaper,
/// commit, commit-36, spot, lease, managed, lease-24, lease-36, lease-newer and own. A running commitment is committed,
/// and an owner gets keep (today) and newer. The user of an API gets api (today) and cheaper-api. Throws Error if the
/// answers are past a limit.
Scenario startScenario(const StartAnswers& answers, const Catalog& catalog);

enum class NewWork { Training, Inference, Campaign };

/// A workload with the guided start's assumptions, which runs where the most similar one does. Returns its index.
int addAssumedWork(Scenario& scenario, NewWork what);

struct ScenarioTemplate {
    QString id;
    QString title;
    /// What it illustrates.
    QString about;
};

QList<ScenarioTemplate> scenarioTemplates();
/// Built on the shipped catalog. Throws Error for an unknown id.
Scenario fromTemplate(const QString& id);

} // namespace rackoner
