#pragma once

#include "model/base/conventions.h"
#include "model/base/small_list.h"
#include "model/scenario/checklist.h"
#include "model/scenario/option.h"
#include "model/scenario/report_settings.h"
#include "model/scenario/what_ifs.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <bitset>
#include <optional>

// A member's initializer is the value that a key has when a file leaves it out. It never changes between releases.
// inputs.h gives each member its key, unit, label and range.

namespace rackoner {

using WorkloadSet = std::bitset<maxWorkloads>;

enum class Maturity { None, MlOps, Infrastructure };
enum class LeaseStandard { Ifrs16, Asc842 };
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
    /// The API that a workload goes to first today, if it has no GPUs of its own.
    std::optional<int> apiInUseFor(int workload) const;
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
    /// As typed, and as far as it can run them.
    WorkloadSet servedBy(int option) const;
    QStringList idsOf(WorkloadSet work) const;
    ComplianceLevel requiredBy(const Workload& workload) const
    {
        return std::max(workload.compliance, requirements.compliance);
    }
    bool operator==(const Scenario&) const = default;
};

} // namespace rackoner
