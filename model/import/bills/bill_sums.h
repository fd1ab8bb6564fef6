#pragma once

#include "model/import/usage/collector.h"

#include <QHash>

#include <bit>
#include <map>

namespace rackoner::importing {

/// What the rows of bills add up to. It holds no rows.
class BillSums {
public:
    struct Slot {
        /// Empty if the bill gives no end.
        Period period;
        int group = 0;

        bool operator==(const Slot&) const = default;
        friend size_t qHash(const Slot& slot, size_t seed)
        {
            // One mixing of one word, since each row of a bill needs it.
            return ::qHash(std::bit_cast<quint64>(slot.period.from + 0.0) +
                               3 * std::bit_cast<quint64>(slot.period.to + 0.0) + slot.group,
                           seed);
        }
    };

    struct Use {
        double amount = 0;
        double cost = 0;
        int rows = 0;
        /// The part of the cost that is for hosts which are billed apart.
        double hostCost = 0;
    };

    /// What Google's credits have taken off a slot. A commitment shows only in these, and in its fee.
    struct Cover {
        /// Before any commitment: the GPUs alone, and with their hosts.
        double gpuCost = 0;
        double wholeCost = 0;
        /// Of the GPUs' cost.
        double byReservation = 0;
        double bySavingsPlan = 0;
        /// By a commitment to spend, of their cost and that of their hosts.
        double spend = 0;
    };

    /// One commitment, as far as the bill tells them apart.
    struct Pool {
        struct Covered {
            double hours = 0;
            double cost = 0;
            double listCost = 0;
            bool lacksCost = false;
        };

        /// By GPU model, and under no name for anything else.
        std::map<QString, Covered> covered;
        /// These two are by the period that they are for, which may reach past the bill's usage.
        std::map<std::pair<double, double>, double> fees;
        std::map<std::pair<double, double>, double> unused;
        /// The GPU-hours that the fees pay for, if the bill says.
        double feeHours = 0;
        QDate ends;
        int termMonths = 0;
    };
    /// The way of paying, and the commitment's id or else its GPU model.
    using PoolKey = std::pair<Payment, QString>;

    QHash<Slot, Use> uses;
    QHash<Slot, Cover> covers;
    std::map<PoolKey, Pool> pools;
    /// Google's fees for commitments, and those for blocks, by the group that they go to if they were used.
    QHash<Slot, Use> fees;
    /// All that Google's commitments to spend have taken off, with GPUs or not.
    double spendCovered = 0;
    /// By GPU model.
    std::map<QString, double> hostCosts;

    /// It stays where it is.
    double& money(Purpose purpose, const QString& model = {}, Payment payment = Payment::Unstated)
    {
        return m_money[{purpose, model, payment}];
    }
    /// Those that are not 0, in order.
    QList<Spending> spending() const;

private:
    std::map<std::tuple<Purpose, QString, Payment>, double> m_money;
};

/// Gives fees to the hours that they paid for, hosts to their GPUs, and all of it to the collector. Throws Question for
/// a host that has no GPUs.
void settle(BillSums& sums, Collector& collector);

} // namespace rackoner::importing
