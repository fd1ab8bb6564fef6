#pragma once

#include "model/storage/catalog.h"

namespace rackoner {

/// What the guided start asks.
struct StartAnswers {
    enum class Size { MonthlyBill, AverageGpus };

    /// The catalog's on-demand row for what is rented today.
    PriceRow today;
    Size size = Size::MonthlyBill;
    double amount = 100'000;
    double utilization = 0.55;
    double burstiness = 0.4;
    WorkloadKind kind = WorkloadKind::Training;
    Rung compliance = Rung::None;
    Team team;
};

/// A whole scenario with realistic options. Their ids are cloud (today), cheaper, commit, spot, lease, managed, hybrid
/// and own, as far as the catalog has them. Throws Error if the answers are past a limit.
Scenario startScenario(const StartAnswers& answers, const Catalog& catalog);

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
