#pragma once

#include "model/import/usage/gpu_names.h"
#include "model/import/usage/usage.h"

#include <string>

namespace rackoner::importing {

/// What a row of a bill is, by its type.
enum class LineType { Usage, SavingsPlanUsage, ReservedUsage, Offset, Discount, Credit, Unused, Fee, Other };
LineType lineTypeOf(std::string_view cell);

/// What a row of a bill is for.
struct BillItem {
    enum class Kind {
        Other,
        Gpus,
        /// The processors and memory of a GPU machine, which Google bills apart.
        Host,
        /// Paid for GPUs or their host in advance, or by the month, whatever is used.
        Commitment,
        CapacityBlockFee,
        /// A licence or the like, for hours that another row has.
        AddOn,
        UnknownGpus,
        Storage,
        Egress
    };

    Kind kind = Kind::Other;
    /// The GPU or, if that is unknown, the instance type.
    std::string name = {};
    /// GPU-hours, GB-months or GB for each unit of the row's amount. Hours, for an unknown type.
    double perUnit = 0;
    /// Reserved capacity that nothing ran on.
    bool isIdle = false;
    /// Its host cannot be told from other machines.
    bool lacksHost = false;
};

/// `unit` may be empty, if the bill has none.
BillItem itemOf(const QString& description, const QString& unit, DataFormat format, const InstanceTypeFinder& types);

} // namespace rackoner::importing
