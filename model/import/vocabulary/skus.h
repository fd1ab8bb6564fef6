#pragma once

#include "model/import/usage/usage.h"
#include "model/import/vocabulary/gpu_names.h"

// How bills word what they charge for.

namespace rackoner::importing {

/// What a row of a bill is, by its type.
enum class LineType { Usage, CoveredUsage, Offset, Discount, Credit, Unused, Fee, Tax, Total, Other };
LineType lineTypeOf(const QString& text);

/// What a row of a bill is for.
struct BillItem {
    enum class Kind {
        Other,
        Gpus,
        /// The processors and memory of a GPU machine, which Google bills apart.
        Host,
        /// Google's, for GPUs or their hosts, whatever is used. With no name, it is one to spend so much an hour.
        CommitmentFee,
        BlockFee,
        /// A licence or a service, for hours that another row has.
        AddOn,
        /// Hours and their cost that another row has.
        Repeat,
        UnknownGpus,
        Storage,
        Egress
    };

    Kind kind = Kind::Other;
    /// The GPU or, if that is unknown, the instance type.
    QString name = {};
    /// GPU-hours, GB-months or GB for each unit of the row's amount. Hours, for an unknown type.
    double perUnit = 0;
    /// Reserved capacity that nothing ran on.
    bool isIdle = false;
    /// Its host cannot be told from other machines.
    bool lacksHost = false;
};

/// `unit` and `service` may be empty, if the bill has none.
BillItem itemOf(const QString& description, const QString& unit, const QString& service, DataFormat format,
                const InstanceTypeFinder& types);
/// 10 for "10 Hours".
double blockSizeOf(const QString& unit);
/// The other GPU that the same machines may hold. Empty if there is none.
QString otherGpuOfHost(const QString& gpu);

/// From a row's description, and from its type and its columns on pricing. Nothing if they do not say.
std::optional<Payment> paymentOf(const QString& description, const QString& pricing);
/// 0 if the text gives none.
int termMonthsIn(const QString& text);

/// What one of Google's credits is for.
enum class CreditKind { Promotion, Discount, Reservation, SavingsPlan, FeeOffset };
CreditKind creditKindOf(const QString& type);
/// What a commitment to spend costs for each unit of usage that it covers.
double spendCommitmentRate(int termMonths);

} // namespace rackoner::importing
