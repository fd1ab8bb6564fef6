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
    BusyTable
};
/// Files of one family can be read together.
enum class Family { Jobs, Bills, Counts, Activity };
/// What demand can be filtered and split by.
enum class Facet { Partition, Account, GpuType };
inline constexpr std::array allFacets{Facet::Partition, Facet::Account, Facet::GpuType};
enum class Resource { Gpus, Storage, Egress };

/// Why a row was not used.
enum class Skip {
    NoGpus,
    Step,
    NotStarted,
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

/// All that the files say. It holds no user's or job's name.
struct Usage {
    QList<DataFormat> formats;
    Family family = Family::Jobs;
    /// By their beginning.
    std::deque<Interval> intervals;
    std::vector<Group> groups;
    /// From the first GPU's start to the last one's end.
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

    QString currency;
    /// Of all rows, as billed.
    double totalCost = 0;
    /// Fees with no hours are in the cost, or usage that was paid for elsewhere is not.
    bool isPriceDoubtful = false;
    QMap<QString, UnknownType> unknownTypes;
    /// Of all samples, for monitoring.
    std::optional<double> meanBusy;

    qint64 rowsUsed() const { return rowsRead - std::reduce(skipped.begin(), skipped.end()); }
};

} // namespace rackoner::importing
