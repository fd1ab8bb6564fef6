#include "tests/support/imports.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::importing;
using namespace rackoner::test;

namespace {

/// In place of a figure, where the right answer is a question or a refusal.
constexpr double asks = -1;

/// One row of ten hours.
QByteArray job(const QByteArray& headings, const QByteArray& cells)
{
    return "start,end," + headings + "\n2026-09-14 00:00,2026-09-14 10:00," + cells + '\n';
}

/// Each of the rows at two hours.
QByteArray twoHours(const QByteArray& headings, const QByteArrayList& rows)
{
    QByteArray text = "time," + headings + '\n';
    for (const char* time : {"2026-09-14 00:00,", "2026-09-14 01:00,"}) {
        for (const QByteArray& row : rows)
            text += time + row + '\n';
    }
    return text;
}

QByteArray focusHour(const QByteArray& description, const QByteArray& unit = "Hours")
{
    return "ChargePeriodStart,ChargePeriodEnd,ChargeCategory,ChargeDescription,ConsumedQuantity,ConsumedUnit,EffectiveCost\n2026-09-14T00:00:00Z,2026-09-14T01:00:00Z,Usage," +
           description + ",1," + unit + ",80\n";
}

} // namespace

/// The kinds of fault in tests/imports/faults, in other words and units.
class SpellingsTest : public QObject {
    Q_OBJECT

private slots:
    void gpuHours_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<double>("hours");
        const auto row = [](const char* name, const QByteArray& text, double hours) {
            QTest::newRow(name) << text << hours;
        };
        for (const char* heading : {"GPUs in use", "GPU(s)", "Used GPUs", "Nombre de GPU"})
            row(heading, twoHours(heading, {"8"}), 16);
        for (const char* headings :
             {"Knoten,GPUs pro Knoten", "Nœuds,GPU par nœud", "Instances,GPUs each", "workerCount,workerGpuCount"})
            row(headings, job(headings, "3,4"), 120);
        row("for each replica or for all", job("replicaCount,acceleratorCount", "2,4"), asks);
        row("too many for each node", job("nodes,gpus", "2,16"), 160);
        row("a fraction", job("GPUs,GPU fraction", "1,0.5"), 5);
        row("thousandths", job("num_gpu,gpu_milli", "1,500"), 5);
        row("a count in the name", job("GPU", "4x H100"), 40);
        row("a model that is a number", job("GPU,Count", "4090,4"), asks);
        row("an index", job("host,GPU", "n1,0"), asks);
        row("never run", job("gpus,status", "4,Completed") + "2026-09-14 00:00,2026-09-14 10:00,8,Rejected\n", 40);
        row("no allocation once done", job("GPU compute request,GPU compute allocation", "4,-"), 40);
        row("to the last day", "start,end,gpus\n2026-09-01,2026-09-30,1\n2026-10-01,2026-10-31,1\n", 61 * 24);
        row("to the day after", "start,end,gpus\n2026-09-01,2026-09-08,1\n2026-09-08,2026-09-15,1\n", 14 * 24);
        row("for one day", "first day,last day,gpus\n2026-09-14,2026-09-14,8\n", 8 * 24);
        row("states", twoHours("state,gpus", {"allocated,40", "idle,20", "down,4"}), 80);
        row("metrics", twoHours("metric,gpus", {"allocated,40", "used,30"}), asks);
        row("thousands", "month,GPU hours (thousands)\n2026-07,7.44\n2026-08,7.44\n", 14'880);
        row("a running total", "date,Cumulative GPU hours\n2026-09-14,240\n2026-09-15,480\n", asks);
        for (const char* name :
             {"8x NVIDIA H100 SXM GPU instance", "GPU instance gpu_8x_h100_sxm5", "H100 GPU Droplet - 8 GPUs"})
            row(name, focusHour(name), 8);
        row("billed by the GPU", focusHour("8x NVIDIA H100 SXM", "GPU Hours"), 1);
        for (const char* unit : {"hour.", "Ｈｏｕｒ", "時間"})
            row(unit, focusHour("Nvidia L4 GPU", unit), 1);
        row("a premium", focusHour("Autopilot L4 GPU Premium"), 0);
        row("a day or a month",
            "Instance type,p5.48xlarge($),Total costs($),p5.48xlarge(Hrs)\n2026-07-01,61440,61440,744\n", asks);
    }

    void gpuHours()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const double, hours);
        double got = asks;
        const QString refusal = errorOf([&] { got = imported({text}).measured.whole.gpuHours; });
        QVERIFY2(std::abs(got - hours) < 1e-6, qPrintable(QString::number(got) + ' ' + refusal));
    }

    void aGpuInAnUnknownUnitIsNamed()
    {
        VERIFY_CONTAINS(imported({focusHour("Nvidia L4 GPU", "godzina")}).warnings(), "Nvidia L4 GPU (godzina)");
    }

    void idleGpusAreNoDemand()
    {
        ImportOptions options;
        options.reading = SampleKind::Gpus;
        QCOMPARE(imported({twoHours("Allocated,Idle,Total", {"40,24,64"})}, options).measured.whole.averageGpus, 40);
        // One pod in the first two of six hours, and another in the last two.
        const QByteArray pod =
            R"({"metric": {"__name__": "kube_pod_container_resource_requests", "resource": "nvidia_com_gpu", "node": "n", "pod": )";
        QCOMPARE(imported({'[' + pod + R"("a"}, "values": [[1789344000, "6"], [1789347600, "6"]]},)" + pod +
                           R"("b"}, "values": [[1789358400, "6"], [1789362000, "6"]]}])"})
                     .measured.whole.averageGpus,
                 4);
    }

    void rowsOnTheFirstOfEachMonthAreMonths()
    {
        const Imported bill = imported(
            {"UsageDate,ServiceName,Meter,UsageQuantity,CostUSD\n2026-07-01,Virtual Machines,ND96isrH100v5,744,65000\n2026-08-01,Virtual Machines,ND96isrH100v5,744,65000\n"});
        QCOMPARE(bill.measured.whole.averageGpus, 8);
    }

    void aDiscountInTheNetCostIsOffTheTotal()
    {
        const Usage usage =
            imported(
                {"line_item_line_item_type,line_item_usage_start_date,line_item_usage_type,line_item_usage_amount,line_item_unblended_cost,line_item_net_unblended_cost\nUsage,2026-09-14T01:00:00Z,BoxUsage:p5.48xlarge,1,80,72\n"})
                .usage;
        QCOMPARE(usage.totalCost, 72);
        QCOMPARE(usage.spending.size(), 1);
    }

    void quotes_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<double>("price");
        QTest::addColumn<int>("months");
        const auto row = [](const QByteArray& headings, const QByteArray& cells, double price, int months = 0) {
            QTest::newRow(QByteArray(headings + ' ' + cells))
                << QByteArray("Provider,GPU," + headings + "\nA," + cells + '\n') << price << months;
        };
        for (const QByteArray heading : {"Engagement", "Mindestlaufzeit", "Minimum commitment", "Lock-in"})
            row("Price per GPU-hour," + heading, "H100,2.5,12 months", 2.5, 12);
        row("Price per GPU-hour,Booked for", "H100,2.5,12 months", asks);
        row("Price per GPU-hour,Term", "H100,2.5,1 year 6 months", 2.5, 18);
        row("Price per GPU-hour,Term", "H100,2.5,annual", 2.5, 12);
        row("Price per GPU-hour,Term", "H100,2.5,12-36 months", asks);
        row("List price per GPU-hour,Discount (%)", "H100,3,0.5", 2.985);
        row("Price (cents per GPU-hour)", "T4,20", 0.2);
        row("GPUs,Price per node-month (kEUR)", "H100,8,14.6", 2.5);
        row("GPUs,Price per node-month (万円)", "H100,8,292", 500);
        row("GPUs pro Server,Preis pro Server und Stunde", "H100,4,10", 2.5);
        row("Nodes,Total GPUs,Price per node-hour", "H100,4,16,10", 2.5);
        row("GPUs,Price per node-hour", "H100,64,20", asks);
        row("Price per node-hour", "L40S,4", asks);
    }

    void quotes()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const double, price);
        PriceRow got;
        got.price = asks;
        const QString refusal = errorOf([&] { got = pricesIn(text).rows(true).value(0, got); });
        QVERIFY2(std::abs(got.price - price) < 1e-6, qPrintable(QString::number(got.price) + ' ' + refusal));
        QTEST(got.termMonths, "months");
    }

    void whatIsPaidAheadIsNotLost()
    {
        QCOMPARE(
            pricesIn("Provider,GPU,Price per GPU-hour,Term (months),Prepayment\nA,H100,2.5,12,0%\nA,H100,2.1,12,100%\n")
                .prices.size(),
            2);
        VERIFY_CONTAINS(pricesIn("Provider,GPU,Price per GPU-hour,Term (months),Upfront fee\nA,H100,2.5,12,87600\n")
                            .prices.at(0)
                            .doubt,
                        "Upfront fee: 87600");
    }
};

RACKONER_SUITE(SpellingsTest)
#include "spellings_test.moc"
