#include "model/base/error.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/forecasts.h"
#include "model/scenario/edits/holding_dates.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/pasted_demand.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

QList<double> pasted(const QString& text, const QLocale& locale = QLocale(QLocale::English, QLocale::UnitedStates))
{
    return parsePastedDemand(text, QDate(2027, 1, 1), Format("USD", locale));
}

} // namespace

class ForecastsTest : public QObject {
    Q_OBJECT

private slots:
    void phasesBecomeFactorsAndComeBack()
    {
        const QList<GrowthPhase> phases{{0.08, 12}, {-0.5, 1}};
        const MonthlyFactors factors = factorsOf(phases);
        QCOMPARE(factors.size(), 14);
        QCOMPARE(factors[1], 1.08);
        COMPARE_NEAR(factors[13], 2.51817 / 2, 1e-5);
        QVERIFY(phasesOf(factors) == phases);
        QVERIFY(!phasesOf({1, 0, 2}));
        QVERIFY(yearlySteps(-0.1, 36) == (Tiers{{12, 0.9}, {24, 0.81}}));
    }

    void aTableIsPastedAsPeopleHaveIt_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("a column") << "40\n0\n1200.5\n";
        QTest::newRow("from Windows, with a heading") << "H100s\r\n40\r\n0\r\n1,200.5\r\n\r\n";
        QTest::newRow("a row") << "40\t0\t1200.5\t\t\n";
        QTest::newRow("a row with its name") << "Inference\t40\t0\t1200.5";
        QTest::newRow("months beside") << "Month\tGPUs\n2027-01\t40\n2027-02\t0\n2027-03\t1200.5";
        QTest::newRow("months above") << "\tJan-27\tFeb-27\tMar-27\nGPUs\t40\t0\t1200.5";
        QTest::newRow("with the past") << "Dec 2026\t38\nJan 2027\t40\nFeb 2027\t0\nMar 2027\t1200.5";
        QTest::newRow("days first") << "1/1/2027\t40\n1/2/2027\t0\n1/3/2027\t1200.5";
        QTest::newRow("numbered") << "1\t40\n2\t0\n3\t1200.5";
    }

    void aTableIsPastedAsPeopleHaveIt()
    {
        QFETCH(const QString, text);
        QCOMPARE(pasted(text), (QList<double>{40, 0, 1200.5}));
    }

    void aGermanTable()
    {
        QCOMPARE(pasted("01.01.2027\t40,5\n01.02.2027\t1.200", QLocale(QLocale::German)), (QList<double>{40.5, 1200}));
    }

    void anUnclearTableIsRefused_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("nothing") << "\n"
                                 << "no numbers";
        QTest::newRow("a gap") << "40\n\n44"
                               << "Month 2: A month is empty";
        QTest::newRow("a gap beside a month") << "2027-01\t40\n2027-02\t\n2027-03\t44"
                                              << "Month 2: A month is empty";
        QTest::newRow("two series") << "2027-01\t40\t8\n2027-02\t42\t8\n2027-03\t44\t8"
                                    << "several series";
        QTest::newRow("two series, with no months") << "40\t8\n41\t8\n42\t8"
                                                    << "has to include the plan’s first month";
        QTest::newRow("quarters") << "2027-01\t40\n2027-04\t42\n2027-07\t44"
                                  << "not months that follow each other";
        QTest::newRow("a late start") << "2027-03\t40\n2027-04\t42"
                                      << "first month, 2027-01";
        QTest::newRow("a word") << "40\nn/a"
                                << "Month 2";
        QTest::newRow("too long") << QString("1\n").repeated(300) << "at most 240";
    }

    void anUnclearTableIsRefused()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorOf([&] { pasted(text); }), message);
    }

    void hardwareKeepsItsAgeAndAContractItsTerm()
    {
        Scenario scenario = simple("own.term_months=48 own.months_left=12");
        setHeldUntil(scenario.options[Own], 24);
        QCOMPARE(scenario.options[Own].termMonths, 60);
        setHeldSince(scenario.options[Own], -12);
        QCOMPARE(scenario.options[Own].termMonths, 36);
        setHeldUntil(scenario.options[Lease], 7);
        QCOMPARE(heldSince(scenario.options[Lease]), -5);
        setHeldUntil(scenario.options[Lease], 20);
        QCOMPARE(scenario.options[Lease].termMonths, 20);
    }

    void spendScalesAllButCampaignsAndHoldings()
    {
        Scenario scenario = twoWorkloads(
            "v.periods=0:2 today=lease,cloud lease.capacity_gpus=8 w.runs_on=cloud w.storage_tb=10 w.egress_tb_per_month=10");
        InputRef{&inputOf<&Workload::storageTb>()}.setSource(scenario, assumedNow());
        moveSlider(scenario, Slider::Spend, 2 * 29'200, {});
        const Workload& work = scenario.workloads.at(0);
        QCOMPARE((QList{work.averageGpus, work.storageTb, work.egressTbPerMonth, scenario.workloads.at(1).averageGpus}),
                 (QList<double>{16, 20, 10, 4}));
        QCOMPARE(scenario.options.at(Lease).capacityGpus, 8);
    }
};

RACKONER_SUITE(ForecastsTest)

#include "forecasts_test.moc"
