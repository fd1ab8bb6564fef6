#include "model/decision/evaluation.h"
#include "model/decision/todays_bill.h"
#include "model/scenario/edits/sliders.h"
#include "model/start/starter.h"
#include "model/text/verdict_text.h"
#include "tests/support/imports.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QDateTime>

using namespace rackoner;
using namespace rackoner::importing;
using namespace rackoner::test;

namespace {

struct BillLine {
    QByteArray type;
    QByteArray usage;
    /// In each hour.
    double amount = 0;
    double cost = 0;
    /// A savings plan's effective cost, its commitment, what was used of that, and its end.
    QByteArray plan = ",,,";
    QByteArray unit = "Hrs";
};

/// An AWS bill of four weeks, in rows of so many hours.
Imported billOf(const QList<BillLine>& lines, int hours = 1)
{
    QByteArray text =
        "lineItem/LineItemType,lineItem/UsageStartDate,lineItem/UsageEndDate,lineItem/UsageType,lineItem/UsageAmount,lineItem/UnblendedCost,lineItem/CurrencyCode,pricing/unit,savingsPlan/SavingsPlanEffectiveCost,savingsPlan/TotalCommitmentToDate,savingsPlan/UsedCommitment,savingsPlan/EndTime\n";
    const auto stamp = [](int hour) {
        return QDateTime::fromString(u"2026-11-02T00:00:00Z", Qt::ISODate)
            .addSecs(hour * 3600LL)
            .toString(Qt::ISODate)
            .toLatin1();
    };
    for (int hour = 0; hour < 28 * 24; hour += hours) {
        for (const BillLine& line : lines)
            text += QByteArrayList{line.type,
                                   stamp(hour),
                                   stamp(hour + hours),
                                   line.usage,
                                   QByteArray::number(line.amount * hours),
                                   QByteArray::number(line.cost * hours),
                                   "USD",
                                   line.unit,
                                   line.plan}
                        .join(',') +
                    '\n';
    }
    return imported({text});
}

/// Eight H100s at $6.
BillLine hourlyNode()
{
    return {"Usage", "USE1-BoxUsage:p5.48xlarge", 1, 48};
}

Scenario onH100s(const QString& settings = {})
{
    return simple("first_month=2027-01 cloud.gpu=H100 lease.gpu=H100 own.gpu=H100 spot.gpu=H100 " + settings);
}

Scenario fleetFrom(const Imported& bill, Adoption adoption = {}, const Scenario& scenario = onH100s())
{
    adoption.extras << usualExtras(offersOf(scenario, bill.usage, bill.measured));
    return adopted(scenario, bill, adoption);
}

double billForGpus(const Scenario& scenario)
{
    return todaysBill(evaluate(scenario)).gpus;
}

const Option& heldOption(const Scenario& scenario, int place)
{
    return scenario.options.at(scenario.holdings().at(place));
}

} // namespace

class AdoptionTest : public QObject {
    Q_OBJECT

private slots:
    void theBillsPriceReplacesTheListPriceAndItsDiscount()
    {
        const Imported bill = billOf({hourlyNode()});
        COMPARE_MONEY(billForGpus(fleetFrom(bill, {}, onH100s("cloud.discount=10%"))), 48 * 730);
        QVERIFY(!usualExtras(offersOf(simple("currency=EUR"), bill.usage, bill.measured)).contains(Extra::Price));
    }

    void aSavingsPlanIsAHoldingWithWhatGoesUnused()
    {
        // $48 an hour buys 16 GPUs at $3, of which 8 run. On demand, those would cost $56.
        const Imported bill =
            billOf({{"SavingsPlanCoveredUsage", "USE1-BoxUsage:p5.48xlarge", 1, 56, "24,,,"},
                    {"SavingsPlanNegation", "USE1-BoxUsage:p5.48xlarge", 1, -56},
                    {"SavingsPlanRecurringFee", "ComputeSP:1yrNoUpfront", 1, 48, ",48,24,2027-07-01T00:00:00Z"}});
        const Scenario scenario = fleetFrom(bill);
        const Option& plan = heldOption(scenario, 0);
        QCOMPARE(plan.kind, OptionKind::Committed);
        QCOMPARE(plan.pricePerGpuHour, 3);
        QCOMPARE(plan.capacityGpus, 16);
        QCOMPARE(plan.monthsLeft, 6);
        QCOMPARE(heldOption(scenario, 1).kind, OptionKind::OnDemand);
        QCOMPARE(heldOption(scenario, 1).pricePerGpuHour, 7);
        COMPARE_MONEY(billForGpus(scenario), 48 * 730);

        QCOMPARE(bill.usage.spending.size(), 2);
        QCOMPARE(bill.usage.spending[0].payment, Payment::SavingsPlan);
        QCOMPARE(bill.usage.spending[1].purpose, Purpose::UnusedCommitments);
        for (const Spending& line : bill.usage.spending)
            COMPARE_MONEY(line.amount, 24 * 672);
    }

    void workUnderACommitmentIsNotTakenToWait()
    {
        const Imported bill = billOf({{"SavingsPlanCoveredUsage", "USE1-BoxUsage:p5.48xlarge", 1, 56, "24,,,"}});
        Scenario scenario = onH100s("w.waiting_share=2%");
        QCOMPARE(fleetFrom(bill, {.commitmentEnd = {2027, 4, 1}}, scenario).workloads.at(0).waitingShare, 0.02);
        scenario.workloads[0].sources["waiting_share"] = {Origin::Assumed};
        QCOMPARE(fleetFrom(bill, {.commitmentEnd = {2027, 4, 1}}, scenario).workloads.at(0).waitingShare, 0);
    }

    void aSavingsPlansListPriceIsNoPartOfTheBill()
    {
        // Without the rows that take it off again. The plan costs $24 an hour, or $48 with what goes unused.
        const BillLine covered{"SavingsPlanCoveredUsage", "USE1-BoxUsage:p5.48xlarge", 1, 56, "24,,,"};
        const Imported filtered = billOf({covered});
        COMPARE_MONEY(filtered.usage.totalCost, 24 * 672);
        QCOMPARE(filtered.usage.spending.size(), 1);
        COMPARE_MONEY(
            billOf({covered, {"SavingsPlanRecurringFee", "ComputeSP:1yrNoUpfront", 1, 48, ",48,24,"}}).usage.totalCost,
            48 * 672);
        COMPARE_MONEY(monthlySpend(fleetFrom(filtered, {.commitmentEnd = {2027, 4, 1}})), 24 * 730);
    }

    void anEndOrAPriceThatTheBillLacksIsAskedFor()
    {
        const Imported endless = billOf({{"SavingsPlanCoveredUsage", "USE1-BoxUsage:p5.48xlarge", 1, 56, "24,,,"}});
        QCOMPARE(questionOf([&] { fleetFrom(endless); }), Setting::CommitmentEnd);
        QCOMPARE(heldOption(fleetFrom(endless, {.commitmentEnd = {2027, 4, 1}}), 0).monthsLeft, 3);

        const Imported costless = billOf({{"DiscountedUsage", "USE1-BoxUsage:p5.48xlarge", 1, 0}});
        QCOMPARE(questionOf([&] { fleetFrom(costless, {.commitmentEnd = {2027, 4, 1}}); }), Setting::CommitmentPrice);
        const Scenario scenario = fleetFrom(costless, {.commitmentEnd = {2027, 4, 1}, .commitmentPrice = 2.5});
        COMPARE_MONEY(billForGpus(scenario), 8 * 2.5 * 730);
        QCOMPARE(scenario.options[Cloud].pricePerGpuHour, 5);
    }

    void spotIsAnOptionOfItsOwnKind()
    {
        const Scenario scenario = fleetFrom(billOf({hourlyNode(), {"Usage", "USE1-SpotUsage:p5.48xlarge", 3, 48}}));
        QCOMPARE(heldOption(scenario, 0).kind, OptionKind::Spot);
        QCOMPARE(heldOption(scenario, 0).pricePerGpuHour, 2);

        QCOMPARE(scenario.options[Cloud].pricePerGpuHour, 6);
        COMPARE_NEAR(billForGpus(scenario), 96 * 730, 1);
        VERIFY_CONTAINS(scenario.workloads[0].caveats, "Spot may become scarcer");
    }

    void eachModelIsAWorkloadOnItsOwnOption()
    {
        const Scenario scenario = fleetFrom(billOf({hourlyNode(), {"Usage", "USE1-BoxUsage:g4dn.xlarge", 40, 20}}));
        QCOMPARE(scenario.workloads.size(), 2);
        QCOMPARE(scenario.workloads[0].averageGpus, 8);
        QCOMPARE(scenario.runsOn(0), Cloud);
        QCOMPARE(scenario.workloads[1].averageGpus, 40);
        const Option& small = scenario.options[scenario.runsOn(1)];
        QCOMPARE(small.gpu, "T4");
        QCOMPARE(small.pricePerGpuHour, 0.5);
        // 65 of an H100's 989 TFLOPS.
        COMPARE_NEAR(small.speed, 65.0 / 989, 0.001);
        COMPARE_MONEY(billForGpus(scenario), 68 * 730);
    }

    void dataIsTakenOnlyIfItIsConfirmed()
    {
        // 1,000 GB-months in each hour are 730 TB.
        const Imported bill = billOf({hourlyNode(), {"Usage", "USE1-TimedStorage-ByteHrs", 1000, 23, ",,,", "GB-Mo"}});
        QCOMPARE(fleetFrom(bill).workloads[0].storageTb, 0);
        const Scenario scenario = fleetFrom(bill, {.extras = {Extra::Storage}});
        QCOMPARE(scenario.workloads[0].storageTb, 730);
        QCOMPARE(scenario.options[Cloud].storagePerTbMonth, 23);
    }

    void onlyWorkloadsThatWereTypedStay()
    {
        const Imported bill = billOf({hourlyNode()});
        QCOMPARE(fleetFrom(bill, {}, twoWorkloads()).averageGpus(), 12);
        const Scenario assumed = fromTemplate("train-and-serve");
        QVERIFY(assumed.workloads.size() > 1);
        QCOMPARE(fleetFrom(bill, {}, assumed).averageGpus(), 8);
    }

    void aLeaseThatTheBillDoesNotShowIsAQuestion()
    {
        const Scenario leased = onH100s("today=lease lease.capacity_gpus=8 lease.months_left=5");
        const Imported bill = billOf({hourlyNode()});
        QCOMPARE(questionOf([&] { fleetFrom(bill, {}, leased); }), Setting::Placing);
        COMPARE_MONEY(billForGpus(fleetFrom(bill, {.placing = Placing::Add}, leased)), 11'680 + 48 * 730);
    }

    void dailyRowsNeedAPattern()
    {
        const Imported bill = billOf({hourlyNode()}, 24);
        QCOMPARE(questionOf([&] { fleetFrom(bill); }), Setting::Pattern);
        QCOMPARE(fleetFrom(bill, {.pattern = Pattern::Steady}).workloads[0].utilization, 1);
        const Scenario scenario = fleetFrom(bill, {.pattern = Pattern::Bursts});
        QCOMPARE(scenario.workloads[0].utilization, 0.35);
        QCOMPARE(scenario.averageGpus(), 8);
        VERIFY_CONTAINS(verdictNotes(evaluate(readScenario(writeScenario(scenario, {})).scenario)).join(' '),
                        "Its peak was not measured");
    }

    void invoicesCoverTheirMonthsAndDoNotSayHowTheyWerePaid()
    {
        // Eight GPUs through February and March, at $3.
        const Imported invoices = imported(
            {"month,vendor,gpu,gpu_hours,amount_usd\n2026-02,AWS,H100,5376,16128\n2026-03,AWS,H100,5952,17856\n"});
        QCOMPARE(invoices.measured.window.hours(), (28 + 31) * 24);
        QCOMPARE(invoices.measured.whole.peakGpus, 8);
        QCOMPARE(questionOf([&] { fleetFrom(invoices, {.pattern = Pattern::Steady}); }), Setting::Payment);
        const Scenario scenario = fleetFrom(
            invoices, {.pattern = Pattern::Steady, .payment = Payment::Reservation, .commitmentEnd = {2028, 1, 1}});
        QCOMPARE(heldOption(scenario, 0).pricePerGpuHour, 3);
        QCOMPARE(scenario.options[Cloud].pricePerGpuHour, 5);
    }

    void aFleetThatHasChangedIsAQuestion()
    {
        const Imported moved = imported(
            {"month,gpu,gpu_hours\n2026-01,H100,6000\n2026-02,H100,6000\n2026-03,B200,3000\n2026-04,B200,3000\n"});
        QCOMPARE(questionOf([&] { fleetFrom(moved, {.pattern = Pattern::Steady}); }), Setting::Dates);
    }

    void aJobLogIsReplayed()
    {
        // Each day, 4 GPUs run for 24 hours, and 8 for 6 hours. On 8 GPUs, half of the large job would fit under the
        // curve, but the whole job leaves: 48 of 144 GPU-hours.
        QByteArray log = "start,hours,gpus\n";
        for (QDate day(2026, 1, 1); day < QDate(2026, 3, 1); day = day.addDays(1)) {
            const QByteArray date = day.toString(Qt::ISODate).toLatin1();
            log += date + " 00:00,24,4\n" + date + " 06:00,6,8\n";
        }
        const Scenario hybrid = simple("lease.overflow=cloud lease.capacity_gpus=8 lease.gpus_per_node=1");
        COMPARE_NEAR(evaluate(adopted(hybrid, imported({log}))).options[Lease].presentCost, 8760 * 8 * 2 + 365 * 48 * 5,
                     1);
    }

    void aLongHistorySaysHowSureTheForecastIs()
    {
        const auto uncertaintyOver = [](int days, double swing) {
            QByteArray text = "date,gpus\n";
            for (int day = 0; day < days; ++day)
                text += QDate(2025, 1, 1).addDays(day).toString(Qt::ISODate).toLatin1() + ',' +
                        QByteArray::number(100 * (day / 91 % 2 == 0 ? 1 : 1 + swing)) + '\n';
            return imported({text}).measured.uncertainty;
        };
        QVERIFY(!uncertaintyOver(40, 0.5));
        QVERIFY(uncertaintyOver(546, 0.5) > 0.25);
        QVERIFY(uncertaintyOver(546, 0.02).value_or(1) <= 0.1);
    }
};

RACKONER_SUITE(AdoptionTest)
#include "adoption_test.moc"
