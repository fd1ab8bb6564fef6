#pragma once

#include "model/base/conventions.h"
#include "model/import/io/import_options.h"

#include <array>
#include <deque>
#include <numeric>
#include <vector>

namespace rackoner::importing {

enum class DataFormat {
    Slurm,
    JobTable,
    SampleTable,
    Focus,
    AwsLegacy,
    Aws2,
    Azure,
    Google,
    Prometheus,
    NvidiaSmi,
    BusyTable,
    Pbs,
    AwsExplorer,
    Oracle,
    OpenCost
};
/// Files of one family can be read together.
enum class Family { Jobs, Bills, Counts, Activity };
/// What demand can be filtered and split by.
enum class Facet { Partition, Account, GpuType };
inline constexpr std::array allFacets{Facet::Partition, Facet::Account, Facet::GpuType};
enum class Resource { Gpus, Storage, Egress };
/// How GPUs were paid for.
enum class Payment { Unstated, OnDemand, Spot, SavingsPlan, Reservation, Block };
inline bool isCommitted(Payment payment)
{
    return payment >= Payment::SavingsPlan;
}
/// Where a bill's money went.
enum class Purpose {
    Gpus,
    Hosts,
    UnusedCommitments,
    UnknownTypes,
    GpuFees,
    Storage,
    Egress,
    Other,
    Tax,
    Credits,
    OtherPeriods
};

/// Why a row was not used.
enum class Skip {
    NoGpus,
    Step,
    NotStarted,
    NoStart,
    NoEnd,
    NoValue,
    OtherMetric,
    StorageOrEgress,
    RepeatsHours,
    NotUsage,
    UnknownType,
    Totals,
    Repeated,
    Misaligned,
    Unreadable
};
constexpr int skipCount = static_cast<int>(Skip::Unreadable) + 1;

std::span<const Choice> choicesOf(DataFormat);
std::span<const Choice> choicesOf(Facet);
std::span<const Choice> choicesOf(Skip);
std::span<const Choice> choicesOf(Payment);
std::span<const Choice> choicesOf(Purpose);

template <typename T>
struct PerFacet {
    std::array<T, allFacets.size()> values{};

    T& operator[](Facet facet) { return values[static_cast<size_t>(facet)]; }
    const T& operator[](Facet facet) const { return values[static_cast<size_t>(facet)]; }
    bool operator==(const PerFacet&) const = default;
};

struct Group {
    Resource resource = Resource::Gpus;
    PerFacet<QString> labels;
    QString provider = {};
    Payment payment = Payment::Unstated;
};

/// In seconds.
struct Period {
    double from = 0;
    double to = 0;

    double length() const { return to - from; }
    double hours() const { return length() / secondsPerHour; }
    bool isEmpty() const { return to <= from; }
    Period within(const Period& other) const
    {
        return {std::max(from, other.from), std::max(std::max(from, other.from), std::min(to, other.to))};
    }
    /// The shortest that holds both. An empty one adds nothing.
    Period joined(const Period& other) const
    {
        return isEmpty() ? other : other.isEmpty() ? *this : Period{std::min(from, other.from), std::max(to, other.to)};
    }
    bool operator==(const Period&) const = default;
};

/// An amount that is spread evenly over a period.
struct Interval : Period {
    /// GPU-hours, GB-months of storage, or GB of egress.
    double amount = 0;
    double cost = 0;
    int group = 0;
    int rows = 1;
};

struct UnknownType {
    double hours = 0;
    double cost = 0;
};

/// One line of a bill's account. Only GPUs have a way of paying, and only they and their hosts a model.
struct Spending {
    Purpose purpose = Purpose::Other;
    QString model = {};
    Payment payment = Payment::Unstated;
    double amount = 0;
};

/// What a savings plan, a reservation or a block did for one GPU model.
struct Commitment {
    Payment payment = Payment::Reservation;
    QString model;
    double gpuHours = 0;
    /// Nothing if the bill does not show what those hours cost.
    std::optional<double> cost = {};
    /// Its share of what was paid for and not used. Nothing if the bill does not show that.
    std::optional<double> unusedCost = {};
    /// What those hours would have cost on demand, or 0.
    double listCost = 0;
    /// Null and 0 if the bill does not give them.
    QDate ends = {};
    int termMonths = 0;
};

/// All that the files say. It holds no user's or job's name.
struct Usage {
    QList<DataFormat> formats;
    Family family = Family::Jobs;
    /// By their beginning.
    std::deque<Interval> intervals;
    std::vector<Group> groups;
    /// From the first GPU's start, or from where a log begins, to the last one's end.
    Period span;
    /// The same for all rows of a bill.
    Period whole;
    /// Stretches with no samples, in order. They are unknown, not idle.
    std::vector<Period> gaps;
    bool hasCalendar = true;
    /// How long most rows stand for, in seconds, if they are averages or samples.
    double rowSeconds = 0;

    qint64 rowsRead = 0;
    std::array<qint64, skipCount> skipped{};
    QList<Remark> remarks;
    QList<ColumnUse> columns;

    bool hasCosts = false;
    QString currency;
    /// Of all rows, as billed.
    double totalCost = 0;
    /// It adds up to the total.
    QList<Spending> spending;
    QList<Commitment> commitments;
    /// A part of what the GPUs cost is missing, and nothing shows how much.
    bool isPriceDoubtful = false;
    QMap<QString, UnknownType> unknownTypes;
    /// Of all samples, for monitoring.
    std::optional<double> meanBusy;

    /// Its rows are means over days or months.
    bool hidesPeak() const { return rowSeconds > 20 * secondsPerHour; }
    qint64 rowsUsed() const { return rowsRead - std::reduce(skipped.begin(), skipped.end()); }
};

/// "12 Sep 2025", or "day 3" in a history with no calendar.
QString dayText(const Usage& usage, double time);

} // namespace rackoner::importing
