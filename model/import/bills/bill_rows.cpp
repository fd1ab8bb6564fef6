#include "model/import/bills/bill_rows.h"

#include "model/base/text.h"
#include "model/import/bills/bill_cells.h"
#include "model/import/io/limits.h"
#include "model/import/tables/row_cells.h"

#include <QFutureSynchronizer>
#include <QtConcurrentRun>

namespace rackoner::importing {
namespace {

class BillRows : BillCells {
public:
    BillRows(DataTable& table, const BillColumns& columns, Notation& notation, Collector& collector, BillSoFar& bill)
        : BillCells(table, columns, notation), m_collector(collector), m_bill(bill), m_sums(bill.sums),
          m_meanings(table, columns, bill)
    {
    }

    void read(bool compares)
    {
        for (const int last = m_columns.last(); m_table.next();) {
            const Collector::Row row = m_collector.admit(m_table, last);
            if (row == Collector::Row::Skipped)
                continue;
            const bool hasAmount = !isBlank(cell(Field::Amount)) || !m_columns.has(Field::PricingAmount);
            m_amount = m_columns[hasAmount ? Field::Amount : Field::PricingAmount];
            RowMeaning& meaning = m_meanings.ofRow(
                hasAmount && (m_columns.has(Field::Unit) || isGoogle()) ? Field::Unit : Field::PricingUnit);
            if (compares && meaning.item.kind == Kind::Gpus && meaning.type <= LineType::CoveredUsage)
                compare(meaning, row);
            if (row == Collector::Row::New)
                take(meaning);
            else
                learnFromDates(m_table, m_notation);
        }
        addPending();
        m_adding.waitForFinished();
        checkRecordCount(m_sums.uses.size());
    }

private:
    using Kind = BillItem::Kind;

    void compare(const RowMeaning& meaning, Collector::Row row)
    {
        quint64 what = static_cast<quint64>(m_notation.time(cell(Field::Start)).value_or(0));
        for (const std::string_view part :
             {cell(Field::Account), cell(Field::Resource), std::string_view(meaning.model)})
            what = what * 1'000'003 + hashOf(part);
        m_bill.versions.add(what, number(m_amount) * meaning.item.perUnit, row, !isBlank(cell(Field::Invoice)));
    }

    void checkCurrency()
    {
        const std::string_view currency = cell(Field::Currency);
        if (currency == m_currency || isBlank(currency))
            return;
        m_currency = currency;
        const QString text = oneLine(textOf(currency)).normalized(QString::NormalizationForm_KC);
        m_collector.noteCurrency(currencyIn(text).usual.isEmpty() ? headingKey(text).toUpper()
                                                                  : currencyIn(text).usual);
    }

    /// It is empty if the bill gives no end. Nothing if it cannot be read.
    std::optional<Period> period()
    {
        const bool isMonth = !m_columns.has(Field::Start);
        const int endColumn = m_columns[m_columns.has(Field::End) ? Field::End : Field::LastDay];
        const std::optional<double> from = m_notation.time(cell(isMonth ? Field::Month : Field::Start));
        const std::optional<double> end = isBlank(m_table[endColumn]) ? from : m_notation.time(m_table[endColumn]);
        learnFromDates(m_table, m_notation);
        if (!from || !end || *end < *from)
            return std::nullopt;
        // Some end a second before the next begins.
        const double to = static_cast<qint64>(*end - *from + 1) % 3600 == 0 ? *end + 1 : *end;
        const bool namesDays =
            (endColumn != absent && !m_columns.has(Field::End)) || m_columns.format() == DataFormat::Azure;
        return Period{*from, isMonth ? monthsAfter(*from, 1) : to + (namesDays ? secondsPerDay : 0)};
    }

    bool isFooter(const RowMeaning& meaning) const
    {
        return meaning.type == LineType::Total || (isGoogle() && cell(Field::Description).empty() &&
                                                   std::ranges::any_of(m_table.cells(), [](std::string_view each) {
                                                       return isTotalsLabel(textOf(each));
                                                   }));
    }

    void take(RowMeaning& meaning)
    {
        if (isFooter(meaning))
            return m_collector.skip(Skip::Totals);
        m_faulty = absent;
        const RowCharge charge = chargeOf(meaning);
        const std::optional<Period> when = period();
        const double amount = meaning.item.kind == Kind::Other || !isBlank(cell(Field::CreditType))
                                  ? 0
                                  : number(m_amount) * meaning.item.perUnit;
        if (m_faulty != absent)
            return m_collector.reject(m_table, m_faulty);
        if (!when && meaning.item.kind != Kind::Other)
            return m_collector.reject(m_table, m_notation.time(cell(Field::Start))
                                                   ? std::max(m_columns[Field::End], m_columns[Field::LastDay])
                                                   : std::max(m_columns[Field::Start], m_columns[Field::Month]));
        checkCurrency();
        Usage& usage = m_collector.usage();
        usage.totalCost += charge.billed;
        if (when && meaning.type <= LineType::CoveredUsage && when->length() <= secondsPerDay)
            usage.whole = usage.whole.joined(*when);
        noteSavingsPlan(meaning, charge);
        m_sums.spendCovered += charge.credits[CreditKind::SavingsPlan];
        m_credits -= charge.credits[CreditKind::Promotion];
        // What no line of the account takes here stays with the other periods, until the commitments are settled.
        m_otherPeriods += charge.billed + charge.credits[CreditKind::Promotion] -
                          book(meaning, charge, when.value_or(Period()), amount);
    }

    void noteSavingsPlan(const RowMeaning& meaning, const RowCharge& charge)
    {
        auto& plans = m_bill.savingsPlans;
        plans.isTakenOff = plans.isTakenOff || meaning.type == LineType::Offset;
        if (meaning.payment != Payment::SavingsPlan || m_columns.kind().format != DataFormat::Aws2)
            return;
        plans.hasFees = plans.hasFees || meaning.type == LineType::Fee;
        if (meaning.type == LineType::CoveredUsage && !charge.lacksCost) {
            plans.listed += charge.billed;
            plans.cost += charge.cost;
        }
    }

    /// Returns the money that it has put on a line.
    double book(RowMeaning& meaning, const RowCharge& charge, const Period& when, double amount)
    {
        const Kind kind = meaning.item.kind;
        const bool isUsage = meaning.type <= LineType::CoveredUsage;
        if (kind == Kind::BlockFee || kind == Kind::CommitmentFee) {
            if (isUsage || meaning.type == LineType::Fee)
                return addFee(meaning, charge, when, amount);
        } else if (meaning.type == LineType::Unused ||
                   (meaning.type == LineType::Fee &&
                    (isCommitted(meaning.payment) || firstFilled(Field::CommitmentId) != absent))) {
            noteCommitment(meaning, charge, when);
            m_collector.skip(Skip::NotUsage);
            return 0;
        }
        const bool isShare = kind == Kind::Repeat || meaning.type == LineType::Offset || !isBlank(cell(Field::Parent));
        if (isShare || kind == Kind::AddOn || kind == Kind::Other) {
            m_collector.skip(kind == Kind::Other ? Skip::NoGpus : Skip::RepeatsHours);
            m_bill.otherDiscounts -= meaning.type == LineType::Discount && kind == Kind::Other ? charge.cost : 0;
            if (isUsage && kind == Kind::Other && isCommitted(meaning.payment))
                poolOf(meaning, meaning.payment).covered[{}].cost += charge.cost;
        } else if (isUsage || meaning.type == LineType::Discount) {
            return addUse(meaning, charge, when, isUsage ? amount : 0);
        } else {
            m_collector.skip(Skip::NotUsage);
            (meaning.type == LineType::Tax || meaning.type == LineType::Credit ? *meaning.money : m_other) +=
                charge.cost;
            return charge.cost;
        }
        *meaning.money += charge.cost;
        return charge.cost;
    }

    BillSums::Pool& poolOf(const RowMeaning& meaning, Payment payment)
    {
        constexpr size_t mostPools = 10'000;
        const std::string_view id = payment == Payment::Block || m_sums.pools.size() >= mostPools
                                        ? std::string_view()
                                        : m_table[firstFilled(Field::CommitmentId)];
        const bool isOfModel = payment != Payment::SavingsPlan && meaning.item.kind != Kind::UnknownGpus;
        BillSums::Pool& pool = m_sums.pools[{payment, !id.empty() ? textOf(id.substr(0, 400)).toLower()
                                                      : isOfModel ? meaning.item.name
                                                                  : QString()}];
        pool.termMonths = std::max(pool.termMonths, meaning.termMonths);
        if (const std::optional<double> end =
                pool.ends.isValid() ? std::nullopt : m_notation.time(m_table[firstFilled(Field::CommitmentEnd)]))
            pool.ends = dateAt(*end);
        return pool;
    }

    void noteCommitment(const RowMeaning& meaning, const RowCharge& charge, const Period& when)
    {
        BillSums::Pool& pool = poolOf(meaning, isCommitted(meaning.payment) ? meaning.payment : Payment::Reservation);
        const std::pair times(when.from, when.to);
        if (meaning.type == LineType::Unused)
            pool.unused[times] += charge.cost;
        else if (firstFilled(Field::Committed) != absent)
            pool.unused[times] += number(Field::Committed) - number(Field::UsedCommitment);
        else if (firstFilled(Field::UnusedCost) == absent && m_columns.kind().format == DataFormat::Aws2 &&
                 !cell(Field::LineType).ends_with("UpfrontFee") && cell(Field::LineType) != "Fee")
            pool.fees[times] += charge.cost;
        for (const int column : m_columns.all(Field::UnusedCost)) {
            if (!isBlank(m_table[column]))
                pool.unused[times] += number(column);
        }
        checkRecordCount(pool.unused.size() + pool.fees.size());
    }

    double addFee(RowMeaning& meaning, const RowCharge& charge, const Period& when, double hours)
    {
        const bool isBlock = meaning.item.kind == Kind::BlockFee;
        // Without its credits, Google's usage is at list prices, and a commitment's fee would come on top.
        if (!isBlock && !cell(Field::Credits).starts_with('[') && !m_columns.has(Field::CreditType) &&
            !m_columns.has(Field::CommitmentSavings)) {
            m_bill.unmatchedFees += isGoogle() && !meaning.model.empty() ? charge.cost : 0;
            m_collector.skip(Skip::NotUsage);
            return 0;
        }
        const Payment payment = isBlock                 ? Payment::Block
                                : meaning.model.empty() ? Payment::SavingsPlan
                                                        : Payment::Reservation;
        BillSums::Pool& pool = poolOf(meaning, payment);
        // In the newer form of a commitment to spend, usage has its own lower cost, and what is left of the fee is
        // unused.
        if (charge.credits[CreditKind::FeeOffset] != 0) {
            pool.unused[{when.from, when.to}] += charge.cost;
            m_collector.skip(Skip::NotUsage);
            return 0;
        }
        // A block's fee with an amount of 1 is a lump, whatever its unit.
        pool.feeHours += isBlock && hours <= meaning.item.perUnit ? 0 : hours;
        BillSums::Use& fee = m_sums.fees[{when, groupOf(meaning, payment)}];
        fee = {fee.amount + hours, fee.cost + charge.cost, fee.rows + 1};
        if (payment == Payment::SavingsPlan)
            m_collector.skip(Skip::NotUsage);
        return 0;
    }

    int groupOf(const RowMeaning& meaning, Payment payment)
    {
        const std::string_view account = isBlank(cell(Field::Account)) ? std::string_view() : cell(Field::Account);
        const Resource resource = meaning.item.kind == Kind::Storage  ? Resource::Storage
                                  : meaning.item.kind == Kind::Egress ? Resource::Egress
                                                                      : Resource::Gpus;
        return m_collector.groupOf({{}, account, meaning.model, meaning.provider, payment, resource});
    }

    int usualGroupOf(RowMeaning& meaning)
    {
        const auto known = meaning.groups.find(cell(Field::Account));
        return known != meaning.groups.end()
                   ? known->second
                   : meaning.groups[std::string(cell(Field::Account))] = groupOf(meaning, meaning.payment);
    }

    void noteUnknownType(const RowMeaning& meaning, double hours, double cost)
    {
        constexpr int mostNames = 100;
        QMap<QString, UnknownType>& unknown = m_collector.usage().unknownTypes;
        const QString name = textOf(meaning.model);
        UnknownType& type = unknown[unknown.size() < mostNames || unknown.contains(name) ? name : QStringLiteral("…")];
        type = {type.hours + hours, type.cost + cost};
        m_collector.skip(Skip::UnknownType);
    }

    /// An hour that costs nothing was paid for elsewhere.
    Payment paymentFor(const RowMeaning& meaning, const RowCharge& charge, double hours) const
    {
        const bool isFree = hours > 0 && charge.cost == 0 && !charge.lacksCost && !isCommitted(meaning.payment);
        return !isFree || m_columns.format() == DataFormat::Focus || isGoogle() ? meaning.payment
               : m_columns.kind().format == DataFormat::Aws2                    ? Payment::Block
                                                                                : Payment::Reservation;
    }

    double addUse(RowMeaning& meaning, const RowCharge& charge, const Period& when, double amount)
    {
        const BillItem& item = meaning.item;
        *meaning.money += charge.cost;
        const bool isGpus = item.kind == Kind::Gpus;
        const bool isCorrection = charge.cost < 0 || meaning.type == LineType::Discount ||
                                  !isBlank(cell(Field::ChargeClass)) || !isBlank(cell(Field::CreditType));
        if (item.kind == Kind::UnknownGpus)
            noteUnknownType(meaning, amount, charge.cost);
        else if (isGpus && isBlank(m_table[m_amount]) && !isCorrection)
            m_collector.skip(Skip::NoValue);
        else
            addToSums(meaning, charge, when, amount);
        return charge.cost;
    }

    /// On another thread, since each waits for memory.
    void addPending()
    {
        m_adding.waitForFinished();
        checkRecordCount(m_sums.uses.size());
        m_beingAdded.swap(m_pending);
        m_pending.clear();
        m_adding.setFuture(QtConcurrent::run([this] {
            for (const auto& [slot, more] : m_beingAdded) {
                BillSums::Use& use = m_sums.uses[slot];
                use = {use.amount + more.amount, use.cost + more.cost, use.rows + more.rows,
                       use.hostCost + more.hostCost};
            }
        }));
    }

    void addToSums(RowMeaning& meaning, const RowCharge& charge, const Period& when, double amount)
    {
        const BillItem& item = meaning.item;
        const bool isGpus = item.kind == Kind::Gpus;
        const bool isData = !isGpus && item.kind != Kind::Host;
        const Payment payment = isGpus ? paymentFor(meaning, charge, amount) : meaning.payment;
        const BillSums::Slot slot{when, payment == meaning.payment ? usualGroupOf(meaning) : groupOf(meaning, payment)};
        m_pending.emplace_back(
            slot, BillSums::Use{amount, charge.cost, isData ? 0 : 1, item.kind == Kind::Host ? charge.cost : 0});
        if (constexpr size_t batch = 4096; m_pending.size() == batch)
            addPending();
        if (isData)
            return m_collector.skip(Skip::StorageOrEgress);
        m_bill.idleHours += item.isIdle ? amount : 0;
        m_bill.lacksHost = m_bill.lacksHost || item.lacksHost;
        m_bill.lacksCosts = m_bill.lacksCosts ||
                            (charge.lacksCost && !isCommitted(payment) && amount > 0 && m_columns.has(Field::Billed));
        if (!isGpus)
            m_sums.hostCosts[item.name] +=
                charge.cost + charge.credits[CreditKind::Reservation] + charge.credits[CreditKind::SavingsPlan];
        if (isCommitted(payment)) {
            BillSums::Pool::Covered& covered = poolOf(meaning, payment).covered[item.name];
            covered = {covered.hours + amount, covered.cost + charge.cost,
                       covered.listCost + (isGoogle() ? 0 : number(Field::ListCost)),
                       covered.lacksCost || charge.lacksCost};
        } else if (isGoogle()) {
            const double reserved = charge.credits[CreditKind::Reservation];
            const double spend = charge.credits[CreditKind::SavingsPlan];
            BillSums::Cover& cover = m_sums.covers[slot];
            cover.wholeCost += charge.cost + reserved + spend;
            cover.spend += spend;
            if (isGpus)
                cover = {cover.gpuCost + charge.cost + reserved + spend, cover.wholeCost,
                         cover.byReservation + reserved, cover.bySavingsPlan + spend, cover.spend};
        }
    }

    Collector& m_collector;
    BillSoFar& m_bill;
    BillSums& m_sums;
    RowMeanings m_meanings;
    double& m_otherPeriods = m_sums.money(Purpose::OtherPeriods);
    double& m_credits = m_sums.money(Purpose::Credits);
    double& m_other = m_sums.money(Purpose::Other);
    std::vector<std::pair<BillSums::Slot, BillSums::Use>> m_pending;
    std::vector<std::pair<BillSums::Slot, BillSums::Use>> m_beingAdded;
    QFutureSynchronizer<void> m_adding;
    std::string m_currency;
    /// The column of the present row's amount.
    int m_amount = absent;
};

} // namespace

void readBillRows(DataTable& table, const BillColumns& columns, Notation& notation, Collector& collector,
                  BillSoFar& bill, bool compares)
{
    BillRows(table, columns, notation, collector, bill).read(compares);
}

} // namespace rackoner::importing
