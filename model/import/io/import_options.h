#pragma once

#include "model/base/error.h"
#include "model/catalog/instance_types.h"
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
enum class DurationUnit { Seconds, Minutes, Hours, Days };
/// What the samples of a query are.
enum class SampleKind { Gpus, Busy, GpuHours };
/// What a column of a plain table holds.
enum class Role { Start, End, Duration, Gpus, Busy, GpuHours, Nodes, Device, Partition, Account, GpuType };
inline constexpr std::array allRoles{Role::Start,     Role::End,      Role::Duration, Role::Gpus,
                                     Role::Busy,      Role::GpuHours, Role::Nodes,    Role::Device,
                                     Role::Partition, Role::Account,  Role::GpuType};

std::span<const Choice> choicesOf(DateOrder);
std::span<const Choice> choicesOf(DecimalMark);
std::span<const Choice> choicesOf(BareTime);
std::span<const Choice> choicesOf(DurationUnit);
std::span<const Choice> choicesOf(SampleKind);
std::span<const Choice> choicesOf(Role);

/// What the user has said about the files. The rest is found out from their content, or asked.
struct ImportOptions {
    /// Headings, or places from 1. An empty list says that no column has the role.
    QMap<Role, QStringList> columns;
    std::optional<DateOrder> dateOrder;
    std::optional<DecimalMark> decimalMark;
    std::optional<BareTime> bareTime;
    std::optional<DurationUnit> durationUnit;
    std::optional<SampleKind> reading;
    /// Of a file with no byte order mark. Empty for UTF-8.
    QString encoding;
    QString sheet;
    /// A GPU is in use while it is busier than this share.
    double busyAbove = 0;
    /// Rows that several files hold count in each.
    bool addOverlaps = false;
    QList<InstanceType> instanceTypes = shippedInstanceTypes();

    // For price lists.
    QString provider;
    QDate priceDate;
    std::optional<QuoteUnit> pricePer;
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
    PricePer
};

struct Remark {
    QString text;
    Setting about = Setting::None;

    bool operator==(const Remark&) const = default;
};

/// The files can be read in more than one way.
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
