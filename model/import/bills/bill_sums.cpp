#include "model/import/bills/bill_sums.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/import/io/data_table.h"
#include "model/import/vocabulary/skus.h"

namespace rackoner::importing {
namespace {

class Settlement {
public:
    Settlement(BillSums& sums, Collector& collector) : m_sums(sums), m_collector(collector), m_usage(collector.usage())
    {
    }

    void run()
    {
        m_rowLength = lengthOfRowsWithNoEnd();
        m_areMonths = datesNameMonths();
        for (auto use = m_sums.uses.keyBegin(); use != m_sums.uses.keyEnd(); ++use) {
            if (const Period period = periodOf(*use);
                m_usage.groups[use->group].resource == Resource::Gpus || period.length() <= secondsPerDay)
                m_usage.whole = m_usage.whole.joined(period);
        }
        giveHostsToGpus();
        splitCoveredUse();
        spreadFees();
        listCommitments();
        handOver();
    }

private:
    using Slot = BillSums::Slot;
    using Pool = BillSums::Pool;

    QString modelOf(int group) const { return m_usage.groups[group].labels[Facet::GpuType]; }

    /// The same group with another model, or another way of paying.
    int groupLike(int index, const QString& model, Payment payment)
    {
        const Group group = m_usage.groups[index];
        return m_collector.groupOf({{},
                                    group.labels[Facet::Account].toStdString(),
                                    model.toStdString(),
                                    group.provider.toStdString(),
                                    payment});
    }

    /// An hour, or a day if they all begin at midnight. 0 if all have an end.
    double lengthOfRowsWithNoEnd() const
    {
        std::optional<double> length;
        for (auto use = m_sums.uses.keyBegin(); use != m_sums.uses.keyEnd(); ++use) {
            const double own = std::fmod(use->period.from, secondsPerDay) != 0 ? secondsPerHour : secondsPerDay;
            length = use->period.isEmpty() ? std::min(own, length.value_or(own)) : length;
        }
        return length.value_or(0);
    }

    /// Reports by month date each row on its first day, just as those by day would.
    bool datesNameMonths() const
    {
        const bool hasOnlyDates = m_rowLength == secondsPerDay || m_usage.formats == QList{DataFormat::Azure};
        Period starts;
        double hours = 0;
        for (const auto& [slot, use] : m_sums.uses.asKeyValueRange()) {
            if (!hasOnlyDates || slot.period.length() > secondsPerDay || dateAt(slot.period.from).day() != 1)
                return false;
            starts = starts.joined({slot.period.from, slot.period.from + 1});
            hours += m_usage.groups[slot.group].resource == Resource::Gpus ? use.amount : 0;
        }
        if (starts.length() > secondsPerDay)
            return true;
        if (hours > 0 && m_usage.whole.length() <= secondsPerDay)
            throw Error(
                Text::tr(
                    "All rows are dated %1, and could stand for that day or its month. Export several months, or by the day or the hour.")
                    .arg(dayText(m_usage, starts.from)));
        return false;
    }

    Period periodOf(const Slot& slot) const
    {
        const double from = slot.period.from;
        if (m_areMonths && slot.period.length() <= secondsPerDay)
            return {from, monthsAfter(from, 1)};
        return slot.period.isEmpty() ? Period{from, from + std::max(m_rowLength, secondsPerHour)} : slot.period;
    }

    static void move(double amount, double& from, double& to)
    {
        from -= amount;
        to += amount;
    }

    void giveHostsToGpus()
    {
        std::map<QString, double> hours;
        for (const auto& [slot, use] : m_sums.uses.asKeyValueRange())
            hours[modelOf(slot.group)] += use.amount;
        for (const auto& [model, cost] : m_sums.hostCosts) {
            const QString other = otherGpuOfHost(model);
            const double otherHours = other.isEmpty() ? 0 : hours[other];
            if (cost > halfCent && hours[model] + otherHours <= 0)
                throw Question(
                    Setting::InstanceTypes,
                    Text::tr(
                        "The bill has %1 for machines that hold %2 GPUs, and no row that is known to be those GPUs. Export it with all of its rows, or add the GPUs’ row as an instance type.")
                        .arg(m_format.exactMoney(cost), model));
            if (otherHours > 0)
                shareHosts(model, other, otherHours / (otherHours + hours[model]));
        }
    }

    /// One kind of machine holds either of two models, and has been booked to the first. The other takes its share in
    /// each hour, and all of a fee that is beside none of the first.
    void shareHosts(const QString& model, const QString& other, double share)
    {
        for (const Slot& slot : m_sums.uses.keys()) {
            const Slot beside{slot.period, modelOf(slot.group) == model
                                               ? groupLike(slot.group, other, m_usage.groups[slot.group].payment)
                                               : absent};
            const double hours = m_sums.uses.value(beside).amount;
            if (hours <= 0)
                continue;
            const double part = hours / (hours + std::max(0.0, m_sums.uses[slot].amount));
            BillSums::Use& own = m_sums.uses[slot];
            const double cost = part * own.hostCost;
            own.cost -= cost;
            m_sums.uses[beside].cost += cost;
            const BillSums::Cover cover = m_sums.covers.value(slot);
            const double gross = part * (cover.wholeCost - cover.gpuCost);
            const double spend = part * (cover.spend - cover.bySavingsPlan);
            for (const auto& [each, sign] : {std::pair(slot, -1), {beside, 1}}) {
                m_sums.covers[each].wholeCost += sign * gross;
                m_sums.covers[each].spend += sign * spend;
            }
        }
        for (const Slot& slot : m_sums.fees.keys()) {
            if (modelOf(slot.group) != model || m_sums.fees[slot].amount != 0)
                continue;
            const BillSums::Use fee = m_sums.fees.take(slot);
            BillSums::Use& target =
                m_sums.fees[{slot.period, groupLike(slot.group, other, m_usage.groups[slot.group].payment)}];
            target = {target.amount, target.cost + fee.cost, target.rows + fee.rows};
        }
        move(share * m_sums.money(Purpose::Hosts, model), m_sums.money(Purpose::Hosts, model),
             m_sums.money(Purpose::Hosts, other));
    }

    void splitCoveredUse()
    {
        Pool& spend = m_sums.pools[{Payment::SavingsPlan, {}}];
        double fee = 0;
        for (const auto& [slot, use] : m_sums.fees.asKeyValueRange())
            fee += m_usage.groups[slot.group].payment == Payment::SavingsPlan ? use.cost : 0;
        const double rate =
            m_sums.spendCovered > 0 ? std::min(fee / m_sums.spendCovered, spendCommitmentRate(spend.termMonths)) : 0;
        double& unpaid = m_sums.money(Purpose::OtherPeriods);
        double forGpus = 0;
        for (const auto& [slot, cover] : m_sums.covers.asKeyValueRange()) {
            const QString model = modelOf(slot.group);
            BillSums::Use left = m_sums.uses.value(slot);
            const BillSums::Use whole = left;
            left.cost += cover.spend * rate;
            forGpus += cover.spend * rate;
            move(cover.bySavingsPlan * rate, unpaid, m_sums.money(Purpose::Gpus, model, Payment::SavingsPlan));
            move((cover.spend - cover.bySavingsPlan) * rate, unpaid, m_sums.money(Purpose::Hosts, model));
            for (const auto& [payment, cancelled] :
                 {std::pair(Payment::Reservation, cover.byReservation), {Payment::SavingsPlan, cover.bySavingsPlan}}) {
                const double share = cover.gpuCost > 0 ? std::clamp(cancelled / cover.gpuCost, 0.0, 1.0) : 0;
                if (share == 0)
                    continue;
                // What stays on demand costs no more than its share of the whole.
                left.amount -= share * whole.amount;
                const double cost =
                    std::max(0.0, left.cost - cover.wholeCost * (whole.amount > 0 ? left.amount / whole.amount : 1));
                left.cost -= cost;
                BillSums::Use& use = m_sums.uses[{slot.period, groupLike(slot.group, model, payment)}];
                use = {use.amount + share * whole.amount, use.cost + cost, use.rows};
                Pool::Covered& covered =
                    m_sums.pools[{payment, payment == Payment::Reservation ? model : QString()}].covered[model];
                covered = {covered.hours + share * whole.amount, covered.cost + cost,
                           covered.listCost + share * cover.wholeCost, false};
            }
            m_sums.uses[slot] = left;
        }
        if (m_sums.spendCovered > 0 && fee > 0) {
            const double used = rate * m_sums.spendCovered;
            move(used - forGpus, unpaid, m_sums.money(Purpose::Other));
            spend.covered[{}].cost += used - forGpus;
            spend.unused[{m_usage.whole.from, m_usage.whole.to}] += fee - used;
        }
    }

    /// A fee pays for its hours, and the share that none used stays out of their price.
    void spreadFees()
    {
        double& unpaid = m_sums.money(Purpose::OtherPeriods);
        for (const auto& [slot, fee] : m_sums.fees.asKeyValueRange()) {
            const Payment payment = m_usage.groups[slot.group].payment;
            const QString model = modelOf(slot.group);
            if (payment == Payment::SavingsPlan)
                continue;
            Pool& pool = m_sums.pools[{payment, model}];
            Pool::Covered& covered = pool.covered[model];
            const double used = pool.feeHours > 0 ? std::min(1.0, covered.hours / pool.feeHours) : 1;
            m_sums.uses[slot].cost += fee.cost * used;
            m_sums.uses[slot].rows += fee.rows;
            covered.cost += fee.cost * used;
            move(fee.cost * used, unpaid,
                 fee.amount == 0 && payment == Payment::Reservation ? m_sums.money(Purpose::Hosts, model)
                                                                    : m_sums.money(Purpose::Gpus, model, payment));
            // A block's other hours lie outside the bill.
            if (payment == Payment::Reservation)
                pool.unused[{slot.period.from, slot.period.to}] += fee.cost * (1 - used);
        }
    }

    /// A bill for the month to date has the fees of the hours still to come.
    double sumWithinBill(const std::map<std::pair<double, double>, double>& amounts) const
    {
        double sum = 0;
        for (const auto& [times, amount] : amounts) {
            const Period period = periodOf({{times.first, times.second}});
            sum += m_usage.whole.isEmpty() ? amount : amount * period.within(m_usage.whole).length() / period.length();
        }
        return sum;
    }

    void listCommitments()
    {
        double& unpaid = m_sums.money(Purpose::OtherPeriods);
        for (const auto& [key, pool] : m_sums.pools) {
            double coveredCost = 0;
            bool lacksCost = false;
            for (const auto& [model, covered] : pool.covered) {
                coveredCost += covered.cost;
                lacksCost = lacksCost || covered.lacksCost;
            }
            const double fees = sumWithinBill(pool.fees);
            std::optional<double> unused;
            if (!pool.unused.empty())
                unused = sumWithinBill(pool.unused);
            else if (!lacksCost && fees >= coveredCost - halfCent && coveredCost > 0)
                unused = std::max(0.0, fees - coveredCost);
            move(unused.value_or(0), unpaid, m_sums.money(Purpose::UnusedCommitments));
            for (const auto& [model, covered] : pool.covered) {
                if (model.isEmpty() || covered.hours <= 0)
                    continue;
                const bool isKnown = !covered.lacksCost && covered.cost > 0 &&
                                     (key.first != Payment::Block || pool.feeHours > 0 || !hasFee(key));
                m_usage.commitments.append(
                    {key.first, model, covered.hours, isKnown ? std::optional(covered.cost) : std::nullopt,
                     unused && coveredCost > 0 ? std::optional(*unused * covered.cost / coveredCost) : std::nullopt,
                     covered.listCost, pool.ends, pool.termMonths});
            }
        }
    }

    bool hasFee(const BillSums::PoolKey& key) const
    {
        return std::any_of(m_sums.fees.keyBegin(), m_sums.fees.keyEnd(), [&](const Slot& slot) {
            return m_usage.groups[slot.group].payment == key.first && modelOf(slot.group) == key.second;
        });
    }

    void handOver()
    {
        double hours = 0;
        double weighted = 0;
        for (const auto& [slot, use] : m_sums.uses.asKeyValueRange()) {
            const Interval interval{periodOf(slot), use.amount, use.cost, slot.group, use.rows};
            m_collector.add(interval);
            if (m_usage.groups[slot.group].resource != Resource::Gpus || use.amount <= 0)
                continue;
            hours += use.amount;
            weighted += use.amount * interval.length();
            if (slot.period.isEmpty() && m_rowLength < secondsPerDay)
                m_collector.remark({Text::tr("Rows have no end, and were taken to last an hour.")});
        }
        m_sums.uses.clear();
        m_usage.rowSeconds = hours > 0 ? weighted / hours : 0;
        m_usage.spending = m_sums.spending();
    }

    BillSums& m_sums;
    Collector& m_collector;
    Usage& m_usage;
    const Format m_format{m_usage.currency.isEmpty() ? Scenario().currency : m_usage.currency};
    double m_rowLength = 0;
    bool m_areMonths = false;
};

} // namespace

QList<Spending> BillSums::spending() const
{
    QList<Spending> lines;
    for (const auto& [key, amount] : m_money) {
        if (std::abs(amount) >= halfCent / 100)
            lines.append({std::get<0>(key), std::get<1>(key), std::get<2>(key), amount});
    }
    return lines;
}

void settle(BillSums& sums, Collector& collector)
{
    Settlement(sums, collector).run();
}

} // namespace rackoner::importing
