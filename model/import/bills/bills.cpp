#include "model/import/bills/bills.h"

#include "model/base/format.h"
#include "model/base/text.h"

namespace rackoner::importing {

void BillReader::read(const DataSource& source, DataTable& table, const BillColumns& columns, Notation& notation)
{
    m_collector.begin(source, columns.format(), Family::Bills, &table);
    m_collector.noteCurrency(columns.currency());
    Usage& usage = m_collector.usage();
    usage.hasCosts = true;
    if (!columns.has(BillField::Billed)) {
        usage.isPriceDoubtful = true;
        m_collector.remark({Text::tr("The bill has no column of costs, so it gives hours and no price.")});
    } else if (columns.format() == DataFormat::Focus && table.find("effectivecost amortizedcost") == absent) {
        m_collector.remark(
            {Text::tr(
                 "The bill has no EffectiveCost, so BilledCost was used. That leaves out what was paid in advance."),
             Setting::None, Text::tr("Its price leaves out what was paid in advance.")});
    }
    const bool compares = source.hasCompany && !m_collector.options().addOverlaps;
    const auto repeats = [&] { return usage.skipped[static_cast<size_t>(Skip::Repeated)]; };
    const qint64 repeatsBefore = repeats();
    m_bill.versions.begin(source.name);
    readBillRows(table, columns, notation, m_collector, m_bill, compares);
    if (compares)
        m_bill.versions.check(repeats() > repeatsBefore);
}

void BillReader::takeOffListPrices()
{
    const auto& plans = m_bill.savingsPlans;
    const double neverBilled = plans.isTakenOff ? 0 : plans.listed - (plans.hasFees ? 0 : plans.cost);
    if (!costsMore(neverBilled, 0))
        return;
    m_collector.usage().totalCost -= neverBilled;
    m_bill.sums.money(Purpose::OtherPeriods) -= neverBilled;
    m_collector.remark({Text::tr(
        "The export lacks the rows that cancel the list price of hours under a savings plan, so those hours are counted at the plan’s price. Any part of the plan that went unused may be missing too.")});
}

void BillReader::remarkOnMoney()
{
    Usage& usage = m_collector.usage();
    const Format format(usage.currency.isEmpty() ? Scenario().currency : usage.currency);
    const auto say = [&](double money, const QString& sentence, const QString& caveat = {}) {
        if (money > halfCent)
            m_collector.remark({sentence.arg(format.exactMoney(money)), Setting::None, caveat});
    };
    say(-m_bill.sums.money(Purpose::Credits),
        Text::tr(
            "Credits of %1 are not taken off the price, since they will run out. Enter what is left of them as the option’s credits."));
    say(m_bill.otherDiscounts,
        Text::tr("Discounts of %1 name no GPU, and are not in the price. Export net costs to have them in it."),
        Text::tr("Its price leaves out discounts that name no GPU, so it may be too high."));
    say(m_bill.sums.money(Purpose::UnusedCommitments),
        Text::tr("%1 was paid for commitments that went unused. That is not in the price."));
    say(m_bill.unmatchedFees,
        Text::tr(
            "Commitments that cost %1 are not in the price. Export amortized costs, with all credits, to have them in it."));
    usage.isPriceDoubtful = usage.isPriceDoubtful || m_bill.lacksCosts || m_bill.unmatchedFees > 0;
    if (m_bill.lacksCosts)
        m_collector.remark({Text::tr("Some GPU rows have no cost, so the bill gives no price.")});
    for (const Commitment& commitment : std::as_const(usage.commitments)) {
        if (!commitment.cost && !usage.isPriceDoubtful)
            m_collector.remark(
                {commitment.payment == Payment::Block
                     ? Text::tr(
                           "The bill does not show how many hours a capacity block’s fee pays for. The price is right only if it covers the whole block.")
                     : Text::tr(
                           "The bill does not show what %1 under a reservation or a savings plan cost. Export amortized costs to have that.")
                           .arg(format.rounded(commitment.gpuHours, Unit::GpuHours))});
    }
    if (m_bill.lacksHost)
        m_collector.remark(
            {Text::tr(
                 "The machines that hold the older GPUs cannot be told from others, so the price leaves them out."),
             Setting::None, Text::tr("Its price leaves out the machines that hold the GPUs.")});
}

void BillReader::remarkOnHours()
{
    const Usage& usage = m_collector.usage();
    const Format format(usage.currency.isEmpty() ? Scenario().currency : usage.currency);
    for (const auto& [name, type] : usage.unknownTypes.asKeyValueRange())
        m_collector.remark(
            {Text::tr(
                 "“%1” looks like a GPU or another accelerator, but is not among the instance types. Its %2 and %3 are left out until it is added.")
                 .arg(name, format.rounded(type.hours, Unit::Hours), format.exactMoney(type.cost)),
             Setting::InstanceTypes, Text::tr("Instances of a type that is not known are missing from it.")});
    if (m_bill.idleHours > 0)
        m_collector.remark({Text::tr("%1 were reserved but unused. They count, since they were held and paid for.")
                                .arg(format.rounded(m_bill.idleHours, Unit::GpuHours)),
                            Setting::None, Text::tr("It includes capacity that was reserved and stood idle.")});
}

void BillReader::finish()
{
    if (m_collector.usage().family != Family::Bills)
        return;
    takeOffListPrices();
    settle(m_bill.sums, m_collector);
    remarkOnHours();
    remarkOnMoney();
}

} // namespace rackoner::importing
