#pragma once

#include "model/catalog/catalog.h"

namespace rackoner {

/// Hardware that is owned today.
struct OwnedFleet {
    /// The catalog's row for buying it.
    PriceRow row;
    double gpus = 64;
    int ageMonths = 48;
    /// The on-demand row of the GPU that would replace it.
    PriceRow successor = {};
};

/// What the guided start asks.
struct StartAnswers {
    enum class Size { MonthlyBill, AverageGpus };

    /// The catalog's on-demand row for today's GPU, which is rented there unless it is `owned`.
    PriceRow today;
    Size size = Size::MonthlyBill;
    double amount = 100'000;
    double utilization = 0.55;
    double burstiness = 0.4;
    WorkloadKind kind = WorkloadKind::Training;
    ComplianceLevel compliance = ComplianceLevel::None;
    Team team;
    std::optional<double> mostEngineers = {};
    /// In place of `size` and `amount`.
    std::optional<OwnedFleet> owned = {};
};

/// A whole scenario with realistic options. Their ids are cloud (today), cheaper, commit, spot, lease, managed, hybrid
/// and own, as far as the catalog has them. An owner also gets keep (today) and newer. Throws Error if the answers are
/// past a limit.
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
