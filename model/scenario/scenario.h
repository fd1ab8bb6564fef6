#pragma once

#include "model/scenario/conventions.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <limits>
#include <optional>

// A member's initializer is the value that a key has when a file leaves it out. It never changes between releases.
// inputs.h gives each member its key, unit, label and range.

namespace rackoner {

/// The compliance ladder, lowest rung first.
enum class Rung { None, Contract, SingleTenant, OwnPremises };
enum class OptionKind { OnDemand, Spot, Committed, Leased, Owned };
enum class WorkloadKind { Training, Inference };
enum class Recovery { ColdSpare, HotSpare, FaultTolerant };
enum class Maturity { None, MlOps, Infrastructure };

/// The value of a required number until it is given. Validation refuses it wherever the number applies.
constexpr int notGiven = std::numeric_limits<int>::min();

/// A key that means nothing where it stands, kept so that saving loses nothing.
struct KeptKey {
    QString key;
    QString json;

    bool operator==(const KeptKey&) const = default;
};
using KeptKeys = QList<KeptKey>;

struct Finance {
    int horizonMonths = notGiven;
    double discountRate = 0;
    double priceTrend = 0;
    double costPerFte = 0;
    double costInflation = 0;
    bool workEnds = false;
    KeptKeys kept;

    bool operator==(const Finance&) const = default;
};

struct Requirements {
    Rung compliance = Rung::None;
    QStringList regions;
    std::optional<double> maxFte;
    std::optional<double> maxUpfront;
    std::optional<double> maxCashPerYear;
    std::optional<int> maxTermMonths;
    KeptKeys kept;

    bool operator==(const Requirements&) const = default;
};

struct Team {
    Maturity maturity = Maturity::None;
    bool hasFacility = false;
    KeptKeys kept;

    bool operator==(const Team&) const = default;
};

/// Where the decision matrix's rules of thumb change sides.
struct Thresholds {
    double lowUtilization = 0.55;
    double highUtilization = 0.65;
    double veryShortRunHours = 4;
    double shortRunHours = 8;
    double longRunHours = 72;
    double monthlySpend = 50'000;
    double latencyMs = 10;
    double burstyInference = 0.5;
    double steadyTraining = 0.3;
    double smallPeakGpus = 64;
    double largePeakGpus = 256;
    int shortHorizonMonths = 12;
    double ownGpus = 500;
    double ownUtilization = 0.8;
    KeptKeys kept;

    bool operator==(const Thresholds&) const = default;
};

struct Workload {
    QString id;
    QString name;
    WorkloadKind kind = WorkloadKind::Training;
    double averageGpus = notGiven;
    double utilization = notGiven;
    double burstiness = 0.4;
    double growth = 0;
    double runHours = 24;
    double jobGpus = 8;
    double checkpointHours = 0;
    double checkpointWriteMinutes = 0;
    bool optimizeCheckpoints = false;
    double waitingShare = 0;
    double storageTb = 0;
    double egressTbPerMonth = 0;
    bool preemptible = true;
    std::optional<double> maxLatencyMs;
    double minGpuMemoryGb = 0;
    Rung compliance = Rung::None;
    bool forecastable = true;
    KeptKeys kept;

    double peakGpus() const { return averageGpus / utilization; }
    QString displayName() const;
    bool operator==(const Workload&) const = default;
};

/// One way to get GPUs. Members that do not apply to its kind may hold anything, and must not be read.
struct Option {
    QString id;
    QString name;
    OptionKind kind = OptionKind::OnDemand;
    QString gpu;
    double speed = 1;
    Rung meets = Rung::None;
    QString region;
    double latencyMs = 0;
    std::optional<double> gpuMemoryGb;
    std::optional<double> maxJobGpus;
    QString ruledOut;
    double overflowCopyShare = 0;

    double pricePerGpuHour = notGiven;
    double availability = 1;

    int termMonths = notGiven;
    std::optional<int> reviewMonths;
    double gpusPerNode = 8;
    std::optional<double> capacityGpus;
    QString overflow;
    std::optional<QStringList> serves;
    double prepayShare = 0;

    double nodePrice = notGiven;
    double extrasShare = 0;
    double resaleDecline = 1;
    double maintenanceRate = 0;
    double nodeKw = 0;
    double idlePowerShare = 1;
    double pue = 1;
    double powerPerKwh = 0;
    double coloPerKwMonth = 0;

    double storagePerTbMonth = 0;
    double egressPerGb = 0;
    double networkPerMonth = 0;
    double controlPlanePerMonth = 0;
    double supportRate = 0;
    double facilityPerMonth = 0;
    double compliancePerMonth = 0;
    double minFte = 0;
    std::optional<double> gpusPerFte;
    double debuggingFte = 0;

    int leadMonths = 0;
    int overlapMonths = 0;
    double setupCost = 0;

    std::optional<double> mtbfGpuHours;
    double interruptionsPerDay = 0;
    Recovery recovery = Recovery::ColdSpare;
    double detectMinutes = 0;
    double restartMinutes = 0;
    double repairHours = 0;
    double failoverMinutes = 0;
    double blastGpus = 8;
    double toleranceOverhead = 0;
    double spareShare = 0;
    KeptKeys kept;

    bool isElastic() const { return kind == OptionKind::OnDemand || kind == OptionKind::Spot; }
    bool isDedicated() const { return !isElastic(); }
    bool isOwned() const { return kind == OptionKind::Owned; }
    bool isBareMetal() const { return kind == OptionKind::Leased || isOwned(); }
    bool isHybrid() const { return isDedicated() && !overflow.isEmpty(); }
    int reviewPeriod() const { return reviewMonths.value_or(termMonths); }
    bool isRuledOut() const { return !QStringView(ruledOut).trimmed().isEmpty(); }
    bool servesWorkload(const Workload& work) const { return isElastic() || !serves || serves->contains(work.id); }
    QString displayName() const;
    bool operator==(const Option&) const = default;
};

/// Everything that the numbers depend on. A plain value: copies share their lists until one of them is changed.
struct Scenario {
    QString title;
    QString currency = QStringLiteral("USD");
    QString today;
    Finance finance;
    Requirements requirements;
    Team team;
    Thresholds thresholds;
    QList<Workload> workloads;
    QList<Option> options;
    KeptKeys kept;

    std::optional<int> findOption(const QString& id) const;
    std::optional<int> findWorkload(const QString& id) const;

    /// The option in use now. Throws Error if `today` names none.
    int todayIndex() const;
    /// The on-demand option that takes whatever work finds no other place. Throws Error if there is none.
    int fallbackIndex() const;
    /// The first of the workloads with the most GPUs on average.
    int largestWorkload() const;

    /// Totals over all workloads, in month 1.
    double averageGpus() const;
    double peakGpus() const;

    Rung requiredBy(const Workload& workload) const { return std::max(workload.compliance, requirements.compliance); }
    bool operator==(const Scenario&) const = default;
};

} // namespace rackoner
