#include "model/analysis/risk/offered_ranges.h"
#include "model/analysis/sensitivity/cost_curves.h"
#include "model/analysis/sensitivity/tracks.h"
#include "model/base/files.h"
#include "model/catalog/catalog_store.h"
#include "model/decision/evaluation.h"
#include "model/scenario/edits/sliders.h"
#include "model/storage/scenario_file.h"
#include "model/text/slider_text.h"
#include "tests/support/imports.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace rackoner;
using namespace rackoner::importing;
using namespace rackoner::test;

namespace {

/// A row for each hour from Monday, 5 January 2026. A negative value leaves its row out.
QByteArray hourly(int hours, const std::function<double(int)>& gpus)
{
    QByteArray text = "time,gpus\n";
    for (int hour = 0; hour < hours; ++hour) {
        if (const double value = gpus(hour); value >= 0)
            text += QByteArray::number(1'767'571'200 + hour * 3600) + ',' + QByteArray::number(value) + '\n';
    }
    return text;
}

/// 8 GPUs, and 40 for six hours of each day: 16 on average.
QByteArray shifts(int days = 28)
{
    return hourly(days * 24, [](int hour) { return hour % 24 < 6 ? 40 : 8; });
}

} // namespace

class MeasuredTest : public QObject {
    Q_OBJECT

private slots:
    void theFiguresOfAKnownHistory()
    {
        const Measurement measured = imported({shifts()}).measured;
        QCOMPARE(measured.whole.averageGpus, 16);
        QCOMPARE(measured.whole.curve.utilization(), 0.4);
        // 6 of the 16 lie above the average, and 1 − 0.4 could.
        QCOMPARE(measured.whole.curve.burstiness(), 6.0 / 16 / 0.6);
        QCOMPARE(measured.week[24 + 5], 40);
        QCOMPARE(measured.week[24 + 6], 8);
        // From 100 to 300 in two months is 100 a month, of 200.
        COMPARE_NEAR(
            imported({hourly(1460, [](int hour) { return 100 + (hour + 0.5) / 7.3; })}).measured.trend.value_or(0), 0.5,
            1e-4);
    }

    void aTrendWithinTheNoiseIsNotOffered()
    {
        // Twelve weeks of 8 and 16 GPUs in turn slope by 24 ÷ 143 = 0.17 a week, with a standard error of 0.36.
        const auto offersGrowth = [](int moreEachWeek) {
            const Imported log = imported(
                {hourly(12 * 168, [&](int hour) { return 8 + hour / 168 % 2 * 8 + hour / 168 * moreEachWeek; })});
            return std::ranges::count(offersOf(simple(), log.usage, log.measured), Extra::Trend, &Offer::extra) > 0;
        };
        QVERIFY(!offersGrowth(0));
        QVERIFY(offersGrowth(1));
    }

    void theHistorysFaultsAreNamed()
    {
        const Imported gapped = imported({hourly(96, [](int hour) { return hour / 24 == 1 ? -1 : 8; })});
        QCOMPARE(gapped.measured.whole.averageGpus, 8);
        for (const char* part : {"gaps with no samples, 24 h", "too short", "the cluster or the quota was full"})
            VERIFY_CONTAINS(gapped.warnings(), part);
        VERIFY_CONTAINS(imported({importSample("azure.csv")}).warnings(), "hides the peak");
        VERIFY_CONTAINS(imported({"start,hours,gpus\n2026-01-01,24,8\n2026-01-12,24,8\n"}).warnings(),
                        "gap of 10 days");
        QByteArray log = "start,hours,gpus\n2026-01-01,100,8\n";
        for (int job = 0; job < 200; ++job)
            log += QDate(2026, 1, 5).addDays(job / 10).toString(Qt::ISODate).toLatin1() + ',' +
                   QByteArray::number(10 + job % 10) + ",1\n";
        VERIFY_CONTAINS(imported({log}).warnings(), "The log begins on 5 Jan 2026");
        QCOMPARE(imported({hourly(672, [](int hour) { return hour == 9 ? 50 : 8; })}).warnings(), "");
    }

    void daysAndFiltersChooseWhatCounts()
    {
        const QByteArray log = importSample("sacct.txt");
        const Measurement second = imported({log}, {}, {.from = {2026, 3, 17}}).measured;
        QCOMPARE(second.whole.gpuHours, 4);
        QCOMPARE(second.rowsUsed, 1);
        Selection shortOnes;
        shortOnes.only[Facet::Partition] = {"SHORT"};
        QCOMPARE(imported({log}, {}, shortOnes).measured.whole.averageGpus, 20.0 / 26);
        VERIFY_CONTAINS(errorOf([&] { imported({log}, {}, {.from = {2027, 1, 1}}); }), "hold no usage");
    }

    void theScenarioUsesTheMeasuredCurve()
    {
        // 16 committed GPUs run 10 of the 16 on average, and the cloud the other 6.
        Scenario scenario =
            adopted(simple("lease.kind=committed lease.overflow=cloud lease.capacity_gpus=16"), imported({shifts()}));
        const double measuredCost = 8760 * (16 * 2 + 6 * 5);
        COMPARE_MONEY(evaluate(scenario).options[Lease].presentCost, measuredCost);
        QCOMPARE(evaluate(scenario).options[Own].capacityGpus, 40);
        // The formula agrees at the average, and not at 8 GPUs, which are always in use.
        scenario = with(scenario, "lease.capacity_gpus=8");
        COMPARE_MONEY(evaluate(scenario).options[Lease].presentCost, 8760 * (8 * 2 + 8 * 5));
        COMPARE_MONEY(evaluate(with(scenario, "spend=116800")).options[Lease].presentCost, 8760 * (8 * 2 + 24 * 5));
        QVERIFY(std::ranges::count(offeredRanges(scenario), QString("w.utilization"), &Uncertainty::key) == 0);

        Scenario moved = with(scenario, "utilization=0.41");
        QVERIFY(!moved.workloads[0].usesMeasuredCurve() &&
                !with(scenario, "w.burstiness=0.5").workloads[0].usesMeasuredCurve());
        useMeasuredCurve(moved, 0, Hold::Spend);
        QVERIFY(moved == scenario);
    }

    void aLongCurveKeepsItsMeanItsPeakAndItsShape()
    {
        QRandomGenerator random(8);
        std::vector<double> levels(3000);
        std::ranges::generate(levels, [&] { return std::round(1e4 * std::pow(random.generateDouble(), 3)) / 10; });
        Scenario scenario = adopted(twoWorkloads(), imported({hourly(3000, [&](int hour) { return levels[hour]; })}));
        QVERIFY(scenario.workloads[0].measured.steps().size() < 220);
        COMPARE_NEAR(scenario.workloads[0].peakGpus(), std::ranges::max(levels), 1e-6);
        const Forecast forecast(scenario);
        const std::array averages{scenario.workloads[0].averageGpus, 4.0};
        for (const double capacity : {5.0, 40.0, 333.0, 900.0}) {
            double fitted = 0;
            for (const double level : levels)
                fitted += std::min(level + 4, capacity) / 3000;
            COMPARE_NEAR(forecast.curve().fit(averages, capacity, Precision::Exact), fitted / scenario.averageGpus(),
                         1e-4);
            COMPARE_NEAR(
                forecast.curve().gpusToFit(averages, forecast.curve().fit(averages, capacity, Precision::Exact)),
                capacity, 1e-3);
        }
    }

    void aRareBurstStillMakesAValidScenario()
    {
        const Scenario scenario =
            adopted(simple(), imported({hourly(1000, [](int hour) { return hour == 5 ? 100 : 0; })}));
        COMPARE_NEAR(scenario.averageGpus(), 0.1, 1e-9);
        COMPARE_NEAR(scenario.peakGpus(), 10, 1e-6);
    }

    void aMeasuredUtilizationIsShownRounded()
    {
        // An average of 20 under a peak of 56.
        const Scenario scenario =
            adopted(simple(), imported({hourly(28 * 24, [](int hour) { return hour % 24 < 6 ? 56 : 8; })}));
        QCOMPARE(sliderValueText(scenario, Slider::Utilization, scenario.workloads[0].utilization), "35.7%");
        QCOMPARE(sliderValueText(scenario, Slider::Utilization, 0.6525), "65.25%");
    }

    void aSplitHoldsNoNamesOrIds()
    {
        const Selection byAccount{.splitBy = Facet::Account};
        const Scenario scenario =
            adopted(twoWorkloads("lease.serves=w"),
                    imported({importSample("sacct.txt").replace("a100", "h100")}, {}, byAccount), {}, byAccount);
        QCOMPARE(scenario.workloads[0].averageGpus, 2);
        QCOMPARE(scenario.workloads[2].peakGpus(), 8.0);
        QCOMPARE(scenario.options[Lease].serves, QStringList({"w", "account-2"}));
        const QByteArray file = writeScenario(scenario, {});
        QVERIFY(!file.contains("acct") && !file.contains("user-") && !file.contains("tune"));
        QVERIFY(file.contains("Measured: Slurm log, 2026-03-16 to 2026-03-17"));
        QVERIFY(readScenario(file).scenario == asSaved(scenario));
    }

    void aSavedCurveOpensWhole()
    {
        const QByteArray file = readFile(dataPath("fixtures/version-1-measured.rackoner"), maxScenarioBytes);
        const ReadScenario read = readScenario(file);
        QCOMPARE(read.warnings, QStringList());
        COMPARE_MONEY(evaluate(read.scenario).options[Lease].presentCost, 8760 * (8 * 2 + 8 * 5));
        VERIFY_CONTAINS(errorOf([&] { readScenario(QByteArray(file).replace("0.75", "0.5")); }), "w.measured");
    }

    void theStepToTheFormulaIsNoCrossover()
    {
        // Here the formula's curve has another winner than the measured one, at the same utilization.
        const Scenario scenario = withEverything();
        const PerSlider<Scale> scales = sliderScales(scenario, 0);
        VERIFY_CONTAINS(flipSentence(scenario, tracks(scenario, {}, scales).nearestFlip),
                        "with the formula’s curve at 59%");
        CurveRequest request;
        request.scale = scales[Slider::Utilization];
        const CostCurves curves = costCurves(scenario, request, everyStop, neverStop);
        QVERIFY(!curves.verdictChanges.empty());
        for (const Crossover& crossover : curves.verdictChanges)
            QVERIFY(std::abs(crossover.at - scenario.workloads[0].utilization) > 1e-4);
    }

    void priceListsBecomeRows()
    {
        const auto rowsOf = [](const QByteArray& text) {
            QStringList rows;
            for (const auto& [row, doubt] : pricesIn(text).prices)
                rows << QStringList{row.provider,
                                    row.gpu,
                                    row.region,
                                    keyOf(row.kind),
                                    QString::number(row.termMonths),
                                    QString::number(row.price),
                                    row.currency,
                                    doubt}
                            .join(' ')
                            .simplified();
            return rows;
        };
        QCOMPARE(rowsOf(importSample("vms.csv")),
                 QStringList({"AWS H100 us-west-2 on_demand 0 0.5 USD The built-in price is $6.88",
                              "AWS H100 us-east-1 on_demand 0 6.88 USD", "AWS H100 us-east-1 spot 0 2.5 USD"}));
        QCOMPARE(rowsOf(importSample("offers.json")),
                 QStringList({"acme A100 40GB spot 0 0.9 USD", "Lambda H100 on_demand 0 4.1 USD"}));
        const auto offers = [](const char* from, const char* to) {
            return importSample("offers.json").replace(from, to);
        };
        QCOMPARE(rowsOf(offers("40,", "\"40\",")).front(), "acme A100 40GB spot 0 0.9 USD");
        VERIFY_CONTAINS(errorOf([&] { rowsOf(offers("2026-08-22", "08/03/2026")); }), "“08/03/2026” is no date");
        VERIFY_CONTAINS(pricesIn(offers("date", "other")).listing.remarks.at(0).text, "got that of the file");
        QCOMPARE(rowsOf(importSample("quotes.csv")),
                 QStringList({"Acme Metal H100 leased 24 2.5 EUR", "Example Cloud H200 on_demand 0 4.25 USD"}));
        QCOMPARE(
            rowsOf(
                "InstanceType,AcceleratorName,AcceleratorCount,Price,SpotPrice,Region\n,H100,8,78.4,,us-central1\na3-highgpu-8g,,,9.6,,us-central1\n,tpu-v4-8,1,12,,us-central1\n"),
            QStringList("Google Cloud H100 us-central1 on_demand 0 11 USD"));
        VERIFY_CONTAINS(errorOf([&] { rowsOf("provider,gpu,gpus,price\nAcme,H100,8,20\n"); }), "for a GPU or a node");
    }

    void importedPricesReplaceOnlyOlderOnes()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("catalog.sqlite");
        writeFile(path, readFile(dataPath("fixtures/version-1.sqlite"), maxScenarioBytes));
        const auto store = [&](const char* date, const char* price) {
            const QByteArray list = importSample("offers.json").replace("2026-08-22", date).replace("4.1", price);
            return saveImported(Database(path), pricesIn(list).rows(true), {parseInstanceType("p9.48xlarge=16xX9")});
        };
        QCOMPARE(store("2026-08-22", "4.1"), 0);
        QCOMPARE(store("2026-09-22", "4.2"), 0);
        QCOMPARE(store("2026-07-22", "4.3"), 2);
        const Catalog catalog = openCatalog(path).catalog;
        QCOMPARE(std::ranges::count_if(catalog.prices, isImported), 2);
        QCOMPARE(catalog.prices.at(2).price, 4.2);
        QCOMPARE(catalog.instanceTypes.front().gpus, 16);
        removeImportedRows(Database(path));
        QCOMPARE(openCatalog(path).catalog.prices.size(), catalog.prices.size() - 2);
    }
};

RACKONER_SUITE(MeasuredTest)
#include "measured_test.moc"
