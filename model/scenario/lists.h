#pragma once

#include "model/base/conventions.h"
#include "model/base/unit.h"

#include <QList>
#include <QMap>
#include <QString>

// The inputs that are lists. inputs/list_rules.h says what they may hold.

namespace rackoner {

/// From this amount on, this rate holds: a price from so many TB in a month, or a share from so many months into a
/// term.
struct Tier {
    double from = 0;
    double rate = 0;

    bool operator==(const Tier&) const = default;
};
using Tiers = QList<Tier>;

/// A time in which a campaign runs. It starts when `fromMonth` months have passed.
struct RunPeriod {
    int fromMonth = 0;
    double weeks = 0;

    /// The share of month `t` that it lasts into, which may be above 1 or below 0.
    double coversPartOf(int t) const { return t > fromMonth ? fromMonth + weeks / weeksPerMonth - (t - 1) : 0; }

    bool operator==(const RunPeriod&) const = default;
};
using RunPeriods = QList<RunPeriod>;

/// For month 1, 2 and so on.
using MonthlyFactors = QList<double>;

/// By GPU model.
using GpuSpeeds = QMap<QString, double>;

/// A cost of the user's own. A negative one is income.
struct ExtraCost {
    enum class Basis { Once, Monthly, Share };

    QString name;
    Basis basis = Basis::Monthly;
    /// A sum, or a share of the provider's bill.
    double amount = 0;
    /// When a single sum is paid: in months from signature or, for what is in use today, from now.
    int month = 0;

    bool operator==(const ExtraCost&) const = default;
};
using ExtraCosts = QList<ExtraCost>;

inline Unit unitOf(ExtraCost::Basis basis)
{
    return basis == ExtraCost::Basis::Share     ? Unit::Share
           : basis == ExtraCost::Basis::Monthly ? Unit::MoneyPerMonth
                                                : Unit::Money;
}

} // namespace rackoner
