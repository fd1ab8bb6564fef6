#pragma once

#include "model/import/io/import_options.h"

namespace rackoner::importing {

/// How well a heading says that its column has a role, the best first.
enum class Fit {
    Sure,
    Likely,
    /// It is taken only if there is nothing better.
    Fallback,
    /// It is never taken without asking.
    Doubtful
};

/// What a table's rows are.
enum class RowKind { Jobs, Samples, Quotes };

struct HeadingMeaning {
    Fit fit = Fit::Sure;
    std::optional<TimeUnit> unit = {};
    /// For "GPUs per worker": "worker".
    QString per = {};
};

/// In lower case, with a space between them: "GPUCost_usd" has "gpu cost usd".
QString headingWords(const QString& heading);
/// Nothing unless the words may name that role.
std::optional<HeadingMeaning> meaningOf(const QString& words, Role role, RowKind rows);
/// Whether the words name how many of a thing there are, such as "num workers". With no thing, of any that holds GPUs.
bool countsThing(const QString& words, const QString& thing = {});

/// What a value looks like.
enum class Look {
    Date,
    DateAndTime,
    TimeOfDay,
    Length,
    Number,
    Percent,
    Money,
    IndexList,
    Gpu,
    DeviceId,
    YesOrNo,
    CountedGpus
};
bool hasLook(const QString& cell, Look look);
/// One of these has to be that of most values in a column with the role. Empty if any will do.
QList<Look> looksFor(Role role, Fit fit);

/// What a heading may tell beside its role.
enum class Hint {
    IsTimeLimit,
    IsMonth,
    NamesDevice,
    NamesHost,
    IsOtherMetric,
    IsRatio,
    IsUnheld,
    IsTotal,
    IsRunningTotal,
    IsGpuShare,
    IsMetric,
    IsOtherPeriod,
    /// Of a cell with a state.
    HoldsNothing
};
bool hints(const QString& words, Hint hint);

} // namespace rackoner::importing
