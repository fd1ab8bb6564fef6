#pragma once

#include "model/base/conventions.h"
#include "model/base/small_list.h"
#include "model/scenario/checklist.h"
#include "model/scenario/lists.h"
#include "model/scenario/measured_curve.h"
#include "model/scenario/migration_plan.h"
#include "model/scenario/report_settings.h"
#include "model/scenario/what_ifs.h"

#include <QList>
#include <QMap>
#include <QString>
#include <QStringList>

#include <bitset>
#include <limits>
#include <optional>
#include <variant>

// A member's initializer is the value that a key has when a file leaves it out. It never changes between releases.
// inputs.h gives each member its key, unit, label and range.

namespace rackoner {

using WorkloadSet = std::bitset<maxWorkloads>;

/// The least strict first.
enum class ComplianceLevel { None, Contract, SingleTenant, OwnPremises };
enum class OptionKind { OnDemand, Spot, Committed, Leased, Owned };
enum class WorkloadKind { Training, Inference };
enum class Recovery { ColdSpare, HotSpare, FaultTolerant };
enum class Maturity { None, MlOps, Infrastructure };
/// How a vendor states a price. It changes only how the price is shown and typed.
enum class QuoteUnit { GpuHour, NodeHour, NodeMonth };
enum class TaxDepreciation { Straight, Declining, Macrs5, Immediate };
enum class LeaseStandard { Ifrs16, Asc842 };
/// How far a value can be trusted, the most first.
enum class Origin { Entered, Published, Estimate, Assumed };

/// The value of a required number until it is given. Validation refuses it wherever the number applies.
constexpr int notGiven = std::numeric_limits<int>::min();

/// Where a value came from, and when.
struct Source {
    Origin origin = Origin::Assumed;
    QString text = {};
    /// As far as it is known: 2026, 2026-05 or 2026-05-17.
    QString date = {};

    bool operator==(const Source&) const = default;
};
/// By key. A value without one has no known source.
using Sources = QMap<QString, Source>;

struct Finance {
    int horizonMonths = notGiven;
    double discountRate = 0;
    double priceTrend = 0;
    double demandUncertainty = 0;
    double costPerFte = 0;
    double costInflation = 0;
    bool workEnds = false;
    double staffTurnover = 0;
    double replacementMonths = 0;
    std::optional<double> exchangeRate;
    std::optional<double> invoiceTotal;
    double taxRate = 0;
    int taxFromMonth = 0;
    std::optional<double> borrowingRate;
    LeaseStandard leaseStandard = LeaseStandard::Ifrs16;
    std::optional<double> cashOnHand;
    double monthlyBurn = 0;
    Sources sources = {};
    KeptKeys kept;

    bool operator==(const Finance&) const = default;
};

struct Requirements {
    ComplianceLevel compliance = ComplianceLevel::None;
    QStringList regions;
    std::optional<double> maxFte;
    std::optional<double> maxUpfront;
    std::optional<double> maxCashPerYear;
    std::optional<int> maxTermMonths;
    std::optional<int> minRunwayMonths;
    Sources sources = {};
    KeptKeys kept;

    bool operator==(const Requirements&) const = default;
};

struct Team {
    Maturity maturity = Maturity::None;
    bool hasFacility = false;
    Sources sources = {};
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
    Sources sources = {};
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
    ComplianceLevel compliance = ComplianceLevel::None;
    bool forecastable = true;
    double checkpointGb = 0;
    double checkpointEgressShare = 0;
    std::optional<double> tokensPerGpuSecond;
    QString runsOn;
    QString caveats;
    GpuSpeeds gpuSpeeds;
    MonthlyFactors monthlyFactors;
    RunPeriods periods;
    MeasuredCurve measured = {};
    Sources sources = {};
    KeptKeys kept;

    double peakGpus() const { return averageGpus / utilization; }
    bool isCampaign() const { return !periods.isEmpty(); }
    /// In month `t`, before any growth after the list.
    double factorIn(int t) const
    {
        return monthlyFactors.isEmpty() ? 1 : monthlyFactors[std::min(t, countOf(monthlyFactors)) - 1];
    }
    /// The factor on the speed of an option with that GPU model. At 0, it cannot run there.
    double speedOn(const QString& gpu) const;
    /// It stands in for the formula until utilization or burstiness is given another value than its own.
    bool usesMeasuredCurve() const;
    /// Null unless its curve is in use, and has a replay.
    const WholeJobs* replay() const
    {
        return measured.wholeJobs && usesMeasuredCurve() ? &*measured.wholeJobs : nullptr;
    }
    QString displayName() const;
    bool operator==(const Workload&) const = default;
};

/// What a GPU-hour is billed at, by use or for a term.
struct HourlyPrice {
    double pricePerGpuHour = notGiven;
    QuoteUnit quotedPer = QuoteUnit::GpuHour;
    double credits = 0;
    std::optional<int> creditsExpireMonths;

    bool operator==(const HourlyPrice&) const = default;
};

/// How capacity is ordered, rented or owned.
struct DedicatedCapacity {
    int termMonths = notGiven;
    std::optional<int> reviewMonths;
    double gpusPerNode = 8;
    std::optional<double> capacityGpus;
    double minGpus = 0;
    bool renews = true;
    std::optional<int> monthsLeft;
    int startsInMonths = 0;
    double weightSyncShare = 0;
    double weightSyncTb = 0;

    bool operator==(const DedicatedCapacity&) const = default;
};

/// The terms of on-demand and spot GPUs.
struct Metered {
    double quotedNodeGpus = 8;
    double availability = 1;

    bool operator==(const Metered&) const = default;
};

/// The terms of a commitment or a lease.
struct Rental {
    double prepayShare = 0;
    Tiers ramp;
    Tiers priceSteps;
    double exitFeeShare = 1;
    bool isLease = false;

    bool operator==(const Rental&) const = default;
};

/// The terms of hardware that is bought.
struct Ownership {
    double nodePrice = notGiven;
    double extrasShare = 0;
    double resaleDecline = 1;
    double maintenanceRate = 0;
    double nodeKw = 0;
    double idlePowerShare = 1;
    double pue = 1;
    double powerPerKwh = 0;
    double coloPerKwMonth = 0;
    double fabricPortPrice = 0;
    double fabricCablePrice = 0;
    double fabricSwitchPorts = 40;
    TaxDepreciation taxDepreciation = TaxDepreciation::Straight;
    std::optional<int> taxLifeMonths;
    double loanShare = 0;
    double loanRate = 0;
    std::optional<int> loanMonths;
    double loanBalloonShare = 0;
    double loanFeeShare = 0;

    bool operator==(const Ownership&) const = default;
};

/// What any option costs beside its GPUs.
struct RunningCosts {
    double storagePerTbMonth = 0;
    double egressPerGb = 0;
    Tiers egressTiers;
    double includedStorageTb = 0;
    double includedEgressTb = 0;
    double networkPerMonth = 0;
    double controlPlanePerMonth = 0;
    double supportRate = 0;
    Tiers supportTiers;
    double supportMinimum = 0;
    double facilityPerMonth = 0;
    double compliancePerMonth = 0;
    double minFte = 0;
    std::optional<double> gpusPerFte;
    double debuggingFte = 0;
    ExtraCosts extraCosts;

    bool operator==(const RunningCosts&) const = default;
};

/// How often its GPUs fail, and what happens then.
struct Resilience {
    std::optional<double> mtbfGpuHours;
    double interruptionsPerDay = 0;
    Recovery recovery = Recovery::ColdSpare;
    double detectMinutes = 0;
    double restartMinutes = 0;
    double repairHours = 0;
    double failoverMinutes = 0;
    double blastGpus = 8;
    double toleranceOverhead = 0;
    std::optional<double> stalledGpus;
    double toleranceMemoryShare = 0;
    double licencePerGpuHour = 0;
    double spareShare = 0;
    std::optional<double> storageGbPerSecond;

    bool operator==(const Resilience&) const = default;
};

/// One offer: a quote or a list price. Its kind says which of its terms count. The others keep what was typed for
/// another kind, so that nothing is lost by changing it.
struct Option : HourlyPrice, DedicatedCapacity, Metered, Rental, Ownership, RunningCosts, Resilience, MigrationPlan {
    using Terms = std::variant<const Metered*, const Rental*, const Ownership*>;

    QString id;
    QString name;
    OptionKind kind = OptionKind::OnDemand;
    QString provider;
    QString catalogId;
    QString gpu;
    QString interconnect;
    double speed = 1;
    ComplianceLevel meets = ComplianceLevel::None;
    QString region;
    double latencyMs = 0;
    std::optional<double> gpuMemoryGb;
    std::optional<double> maxJobGpus;
    QString ruledOut;
    double overflowCopyShare = 0;
    double discount = 0;
    /// Its price is held in the scenario's currency all the same, and only shown and typed in this one.
    QString quoteCurrency;
    std::optional<double> quoteRate;

    /// A file may leave these three to the search. For a holding, that means no overflow and all workloads.
    std::optional<QStringList> overflow;
    std::optional<QStringList> serves;
    std::optional<int> signatureMonth;
    int leadMonths = 0;
    int overlapMonths = 0;
    double setupCost = 0;
    double setupCostPerGpu = 0;
    double preparationWeeks = 8;
    double hiringMonths = 6;
    Sources sources = {};
    KeptKeys kept;

    Terms terms() const
    {
        switch (kind) {
        case OptionKind::Committed:
        case OptionKind::Leased:
            return static_cast<const Rental*>(this);
        case OptionKind::Owned:
            return static_cast<const Ownership*>(this);
        case OptionKind::OnDemand:
        case OptionKind::Spot:
            break;
        }
        return static_cast<const Metered*>(this);
    }
    bool isElastic() const { return std::holds_alternative<const Metered*>(terms()); }
    bool isDedicated() const { return !isElastic(); }
    bool isOwned() const { return kind == OptionKind::Owned; }
    bool isBareMetal() const { return kind == OptionKind::Leased || isOwned(); }
    bool isFaultTolerant() const { return recovery == Recovery::FaultTolerant; }
    bool hasLoan() const { return isOwned() && loanShare > 0; }
    /// Income at the signature of a purchase pays for that purchase, and for nothing else.
    bool isGrant(const ExtraCost& cost) const
    {
        return isOwned() && cost.basis == ExtraCost::Basis::Once && cost.month == 0 && cost.amount < 0;
    }
    bool namesCurrency() const { return !QStringView(quoteCurrency).trimmed().isEmpty(); }
    bool isHybrid() const { return isDedicated() && overflow && !overflow->isEmpty(); }

    /// Of a GPU-hour or, if owned, of a node, after the discount.
    double netPrice() const { return (isOwned() ? nodePrice : pricePerGpuHour) * (1 - discount); }
    void setNetPrice(double price)
    {
        (isOwned() ? nodePrice : pricePerGpuHour) = price;
        discount = 0;
    }
    double usableCredits() const { return isOwned() ? 0 : credits; }
    /// The GPUs in the node that its price is quoted for.
    double gpusInQuotedNode() const { return isElastic() ? quotedNodeGpus : gpusPerNode; }
    /// For a holding: when its term ends, in months from now. 0 if it is up for renewal, or metered.
    int heldUntil() const
    {
        return isElastic() ? 0 : startsInMonths > 0 ? startsInMonths + termMonths : monthsLeft.value_or(0);
    }
    int reviewPeriod() const { return renews ? reviewMonths.value_or(termMonths) : termMonths; }
    bool isRuledOut() const { return !QStringView(ruledOut).trimmed().isEmpty(); }
    bool servesWorkload(const Workload& work) const
    {
        return (!serves || serves->contains(work.id)) && work.speedOn(gpu) > 0;
    }
    QString displayName() const;
    bool operator==(const Option&) const = default;
};

/// The work that a GPU does, where a share is added for spares.
template <typename Number>
Number speedWithSpares(const Number& speed, const Number& spareShare)
{
    return speed / (1 + spareShare);
}

/// Whether two providers, regions or GPU models are the same, as people type them.
bool isSameName(QStringView first, QStringView second);

/// Everything that the numbers depend on. A plain value: copies share their lists until one of them is changed.
struct Scenario {
    QString title;
    QString about;
    QString currency = QStringLiteral("USD");
    /// The first day of month 1. Null for the month after the report's date.
    QDate firstMonth;
    /// The ids of the holdings: the options in use now.
    QStringList today;
    /// The ids of the options in the user's own mix, if there is one.
    QStringList mix;
    Finance finance;
    Requirements requirements;
    Team team;
    Thresholds thresholds;
    QList<Workload> workloads;
    QList<Option> options;
    QList<Uncertainty> uncertainty;
    QList<RangeSetAside> rangesSetAside;
    QList<OwnStress> stresses;
    QList<Pin> pins;
    ReportSettings report;
    Checklist checklist;
    Sources sources = {};
    KeptKeys kept;

    std::optional<int> findOption(const QString& id) const;
    std::optional<int> findWorkload(const QString& id) const;

    /// The options in use now, in the order of `today`. Throws Error if that names something else.
    SmallList<int, 4> holdings() const;
    bool isHeld(int option) const { return today.contains(options[option].id); }
    /// Whether an option is quoted in another currency, at a rate that is known.
    bool isForeign(const Option& option) const
    {
        return option.quoteRate && option.namesCurrency() && !isSameName(option.quoteCurrency, currency);
    }
    /// The option whose GPUs a workload is counted in.
    int runsOn(int workload) const;
    /// The on-demand option that takes a workload if it finds no other place, gates aside. Throws Error if there is
    /// none.
    int fallbackOf(int workload) const;

    /// Results have a row for each option, which holds the plan that it leads. Staying put is the row of the only
    /// holding or, if there are several, one more row. The user's own mix comes next.
    int rowCount() const { return countOf(options) + (today.size() > 1 ? 1 : 0) + (mix.isEmpty() ? 0 : 1); }
    /// Results have this row too, as their last, only if the search finds a mix that beats all the others.
    int bestMixRow() const { return rowCount(); }
    std::optional<int> ownMixRow() const { return mix.isEmpty() ? std::nullopt : std::optional(rowCount() - 1); }
    bool isMix(int row) const { return row == bestMixRow() || row == ownMixRow(); }
    int todayRow() const { return today.size() > 1 ? countOf(options) : holdings().front(); }
    /// Null for a row that no option leads.
    const Option* leaderOf(int row) const { return row < countOf(options) ? &options[row] : nullptr; }
    /// Whether a row is led by an option that is not in use yet.
    bool moves(int row) const { return leaderOf(row) && !isHeld(row); }
    /// The option that stands for a row: its leader, or else the one that the largest workload is counted in.
    int mainOption(int row) const { return leaderOf(row) ? row : runsOn(largestWorkload()); }
    QString rowId(int row) const;
    QString rowName(int row) const;
    std::optional<int> findRow(const QString& id) const;

    /// The first day of month 1, for someone who looks at the scenario on `day`.
    QDate startOr(QDate day) const;

    /// These three leave campaigns out, unless there is no other work. The first of those with the most GPUs on
    /// average.
    int largestWorkload() const;
    double averageGpus() const;
    double peakGpus() const;

    /// Whether an option runs any work of that kind itself.
    bool serves(int option, WorkloadKind kind) const;
    /// As typed, and as far as they can run on its GPU model.
    WorkloadSet servedBy(int option) const;
    QStringList idsOf(WorkloadSet work) const;
    ComplianceLevel requiredBy(const Workload& workload) const
    {
        return std::max(workload.compliance, requirements.compliance);
    }
    bool operator==(const Scenario&) const = default;
};

} // namespace rackoner
