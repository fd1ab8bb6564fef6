#pragma once

#include "model/base/error.h"
#include "model/catalog/instance_types.h"
#include "model/import/vocabulary/units.h"
#include "model/scenario/inputs/input.h"
#include "model/scenario/scenario.h"

#include <QDate>
#include <QMap>

#include <optional>

namespace rackoner::importing {

enum class DateOrder { DayFirst, MonthFirst };
enum class DecimalMark { Point, Comma };
/// What a time is that is written as a bare number.
enum class BareTime { Seconds, SpreadsheetDays, YearMonthDay };

/// What the samples of a query are.
enum class SampleKind { Gpus, Busy, GpuHours };
/// Whether a price that stands beside a discount is already less that.
enum class Discounting { Included, Deducted };

/// What a column holds.
enum class Role {
    Start,
    End,
    Duration,
    Gpus,
    Busy,
    GpuHours,
    Nodes,
    Device,
    Partition,
    Account,
    GpuType,
    GpuList,
    Cost,
    Provider,
    Price,
    Term,
    Date,
    Kind,
    Tier,
    Discount,
    Region,
    Memory,
    Unit,
    Currency,
    JobId,
    Submit,
    Suspended,
    Item,
    LineType,
    Quantity,
    Payment,
    State
};
/// Those that the user can choose in a plain table of usage, and in one of quotes.
inline constexpr std::array usageRoles{Role::Start,    Role::End,     Role::Duration, Role::Gpus,    Role::Busy,
                                       Role::GpuHours, Role::GpuList, Role::Nodes,    Role::Device,  Role::Partition,
                                       Role::Account,  Role::GpuType, Role::Cost,     Role::Provider};
inline constexpr std::array quoteRoles{Role::Provider, Role::GpuType,  Role::Price,  Role::Gpus,
                                       Role::Unit,     Role::Kind,     Role::Term,   Role::Tier,
                                       Role::Discount, Role::Currency, Role::Region, Role::Date};

/// What an import took a column, or a metric, for.
struct ColumnUse {
    QString heading;
    /// Nothing if it was ignored.
    std::optional<Role> role;

    bool operator==(const ColumnUse&) const = default;
};
/// Keeps one entry for each heading.
void addUses(QList<ColumnUse>& uses, const QList<ColumnUse>& more);

std::span<const Choice> choicesOf(DateOrder);
std::span<const Choice> choicesOf(DecimalMark);
std::span<const Choice> choicesOf(BareTime);
std::span<const Choice> choicesOf(Discounting);
std::span<const Choice> choicesOf(SampleKind);
std::span<const Choice> choicesOf(Role);

/// What the user has said about the files. The rest is found out from their content, or asked.
struct ImportOptions {
    /// Headings, or places from 1. An empty list says that no column has the role.
    QMap<Role, QStringList> columns;
    std::optional<DateOrder> dateOrder;
    std::optional<DecimalMark> decimalMark;
    std::optional<BareTime> bareTime;
    std::optional<TimeUnit> durationUnit;
    std::optional<SampleKind> reading;
    /// Of a file with no byte order mark. Empty for UTF-8.
    QString encoding;
    QString sheet;
    /// A GPU is in use while it is busier than this share.
    double busyAbove = 0;
    /// What OpenCost charged for a GPU-hour.
    std::optional<double> gpuRate;
    /// Rows that several files hold count in each.
    bool addOverlaps = false;
    QList<InstanceType> instanceTypes = shippedInstanceTypes();

    // For price lists.
    QString provider;
    QDate priceDate;
    std::optional<QuoteUnit> pricePer;
    QString currency;
    std::optional<Discounting> discounting;
};

/// The choice that a remark or a question points to: a control in the window, and a flag on the command line.
enum class Setting {
    None,
    Columns,
    DateOrder,
    DecimalMark,
    BareTime,
    DurationUnit,
    Reading,
    Encoding,
    Sheet,
    BusyAbove,
    Overlaps,
    InstanceTypes,
    Dates,
    Selection,
    Provider,
    PriceDate,
    PricePer,
    PriceColumns,
    TermUnit,
    Currency,
    Discounting,
    GpuRate,
    Query,
    // Of the way into a scenario.
    Placing,
    Pattern,
    Payment,
    CommitmentEnd,
    CommitmentPrice
};

struct Remark {
    QString text;
    Setting about = Setting::None;
    /// What stays uncertain because of it, in a sentence that names nothing from the files. It goes with the demand
    /// into the scenario.
    QString caveat = {};

    bool operator==(const Remark&) const = default;
};

/// The files can be read in more than one way, or something else that the user can do would help.
class Question : public Error {
public:
    Question(Setting about, QString message) : Error(std::move(message)), m_about(about) {}

    Setting about() const { return m_about; }

private:
    Setting m_about;
};

/// A file is of no known format. In an archive or a folder, it is passed over.
class Unrecognized : public Error {
public:
    using Error::Error;
};

} // namespace rackoner::importing
