#include "model/analysis/fleet/plan_choices.h"
#include "tests/support/driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/charts/cost_bars.h"
#include "ui/pages/decide/chart_card.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QDialog>
#include <QMenu>
#include <QPushButton>

using namespace rackoner;
using namespace rackoner::test;

namespace {

void selectRow(Driver& app, int place)
{
    auto* table = app.find<Table>("ranking");
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(place, 0)).center());
    app.settle();
}

} // namespace

class DecideTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnTheExample()
    {
        Driver app;
        const Evaluation evaluation = evaluate(exampleScenario());
        const OptionResult& winner = evaluation.options[evaluation.order.front()];
        VERIFY_CONTAINS(app.text("headline"), "Use Spot first");
        VERIFY_CONTAINS(app.text("plan"), "Send what finds no room there to A cheaper cloud.");
        QCOMPARE(app.find<Chip>("grade")->text(), "Robust");
        QCOMPARE(app.text("figure0"), Format("USD").money(winner.expectedCost));
        QCOMPARE(app.text("figure1"), Format("USD").money(winner.saving));
        VERIFY_CONTAINS(app.text("flip"), "Nearest change");
        // (120,000 + 12,000 + 2,700 + 1,500) × 1.05, and 23.893/192 of an engineer.
        VERIFY_CONTAINS(app.text("spendCaption"), "$145,603 a month all in");
        QVERIFY(!app.find<QComboBox>("workloadChooser")->isVisible());
        QVERIFY(!app.window.findChild<QWidget*>("growth"));
        QVERIFY(!app.window.isWindowModified());
    }

    void eachSliderChangesTheVerdict_data()
    {
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("headline");
        QTest::newRow("utilizationSlider") << 0.2 << "Use spot first";
        QTest::newRow("run_hoursSlider") << 2.0 << "Use spot first";
        QTest::newRow("spendSlider") << 10'000.0 << "Use spot first";
        QTest::newRow("complianceSlider") << 3.0 << "Buy 40 GPUs";
    }

    void eachSliderChangesTheVerdict()
    {
        QFETCH(const double, value);
        QFETCH(const QString, headline);
        Driver app(closeRace());
        QVERIFY(app.find<TrackSlider>(QTest::currentDataTag())->segments().size() > 1);
        app.drag(QTest::currentDataTag(), value);
        VERIFY_CONTAINS(app.text("headline"), headline);
        QVERIFY(app.window.isWindowModified());

        // A drag is one step.
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.scenario() == closeRace());
        QVERIFY(!app.window.isWindowModified());
        app.press(Qt::Key_Y, Qt::ControlModifier);
        VERIFY_CONTAINS(app.text("headline"), headline);
    }

    void keysMoveSliders()
    {
        Driver app;
        app.find<TrackSlider>("utilizationSlider")->setFocus();
        app.press(Qt::Key_Right);
        QCOMPARE(app.boxText("utilizationBox"), "56%");
        app.press(Qt::Key_PageDown);
        QCOMPARE(app.boxText("utilizationBox"), "46%");
        app.press(Qt::Key_End);
        QCOMPARE(app.boxText("utilizationBox"), "100%");
        for (int i = 0; i < 3; ++i)
            app.press(Qt::Key_Tab);
        app.press(Qt::Key_Left);
        QCOMPARE(app.boxText("run_hoursBox"), "46 h");
    }

    void boxesTakeWhatPeopleType()
    {
        Driver app;
        app.type("spendBox", "$180k");
        app.type("utilizationBox", "65");
        app.type("run_hoursBox", "200 days");
        app.type("complianceBox", "sing");
        COMPARE_MONEY(monthlySpend(app.scenario()), 180'000);
        QCOMPARE(app.scenario().workloads[0].utilization, 0.65);
        QCOMPARE(app.boxText("run_hoursBox"), "4,800 h");
        QCOMPARE(app.document().scales()[Slider::RunLength].high, 4800);
        QCOMPARE(app.boxText("complianceBox"), "Single tenant");
        // Undo is the document's even while a box has the focus.
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.boxText("complianceBox"), "None");
    }

    void refusedTextSaysWhyAndChangesNothing()
    {
        Driver app;
        app.type("utilizationBox", "150");
        QCOMPARE(app.text("utilizationCaption"), "Type a value from 1% to 100%.");
        app.press(Qt::Key_Escape);
        QCOMPARE(app.boxText("utilizationBox"), "55%");
        app.type("spendBox", "900B");
        VERIFY_CONTAINS(app.text("spendCaption"), "The limit is 1,000,000");
        QVERIFY(app.scenario() == exampleScenario());
    }

    void thePadlockSaysWhatIsHeld()
    {
        Driver app;
        app.click("moreFold");
        app.type("price_per_gpu_hour", "3.44");
        QCOMPARE(app.boxText("spendBox"), "$120,000");
        app.click("padlock");
        app.type("price_per_gpu_hour", "6.88");
        QCOMPARE(app.boxText("spendBox"), "$240,000");
        app.type("utilizationBox", "11");
        QCOMPARE(app.boxText("spendBox"), "$48,000");
        app.type("price_per_gpu_hour", "0");
        QVERIFY(!app.find<TrackSlider>("spendSlider")->isEnabled());
        VERIFY_CONTAINS(app.text("spendCaption"), "price of 0");
    }

    void foldedInputsPatternsAndPresets()
    {
        Driver app;
        app.click("runFold");
        app.type("checkpoint_hours", "never");
        app.click("preemptible");
        app.click("pattern3");
        app.click("moreFold");
        app.type("growth", "25");
        app.type("horizon_months", "2 years");
        app.find<QPushButton>("regulations")->menu()->actions().front()->trigger();
        const Workload& work = app.scenario().workloads[0];
        QCOMPARE(work.checkpointHours, 0);
        QVERIFY(!work.preemptible);
        QCOMPARE(work.burstiness, 1);
        QCOMPARE(work.growth, 0.25);
        QCOMPARE(app.scenario().finance.horizonMonths, 24);
        QCOMPARE(app.scenario().requirements.compliance, ComplianceLevel::Contract);
    }

    void slidersActOnTheChosenWorkload()
    {
        Driver app(loadCase("growth-and-split"));
        auto* chooser = app.find<QComboBox>("workloadChooser");
        QVERIFY(chooser->isVisible());
        QTest::keyClick(chooser, Qt::Key_Down);
        QCOMPARE(app.boxText("utilizationBox"), "25%");
        app.type("utilizationBox", "30");
        QCOMPARE(app.scenario().workloads[0].utilization, 0.85);
        QCOMPARE(app.scenario().workloads[1].utilization, 0.3);
    }

    void excludedOptionsStayWithTheirReason()
    {
        Driver app;
        const auto* table = app.find<Table>("ranking");
        const QAbstractItemModelTester tester(table->model());
        app.document().replace(loadCase("hospital"), {});
        app.settle();
        QCOMPARE(table->rows().size(), 7);
        QCOMPARE(table->rows()[1].cells[0].text, "cloud (today)");
        QCOMPARE(table->rows()[1].cells[3].toolTip, "$1,484,068.30");
        QCOMPARE(table->rows()[2].cells[0].text, "It does not meet “Single tenant”. Excluding it costs $842k.");
    }

    void aLongTermOffersWorkEnds()
    {
        Driver app(with(loadCase("short-project"), "finance.work_ends=false"));
        VERIFY_CONTAINS(app.text("headline"), "for 12 months");
        app.click("showNotes");
        app.click("offerWorkEnds");
        VERIFY_CONTAINS(app.text("headline"), "for 6 months");
    }

    void aRowShowsItsPlanWhoseChoicesAreFixedAndFreed()
    {
        Driver app(withChoicesFreed(evenlySpread("first_month=2027-01"), false));
        QVERIFY(!app.find<QWidget>("planCard")->isVisible());
        selectRow(app, 0);
        QCOMPARE(app.text("planWords"),
                 "Lease 32 GPUs (lease) for 12 months from January 2027. Send the peaks to spot.");
        // 8,760 hours of 8 GPUs, at $4 and not at $6.
        QCOMPARE(app.find<Table>("planParts")->text().rows.back().cells.back().exact, "$140,160.00");
        app.click("choice0");
        QCOMPARE(app.scenario().options[Lease].capacityGpus, 32);
        app.type("spendBox", "280320");
        VERIFY_CONTAINS(app.text("planWords"), "Lease 32 GPUs");
        app.click("choice0");
        VERIFY_CONTAINS(app.text("planWords"), "Lease 64 GPUs");
        app.click("closePlan");
        QVERIFY(!app.find<QWidget>("planCard")->isVisible());
    }

    void costlyTypedChoicesAreFreedWithAClick()
    {
        Driver app(evenlySpread("lease.overflow=cloud"));
        app.click("showNotes");
        // 8,760 × (107 − 96)
        VERIFY_CONTAINS(app.text("notes"), "The typed choices of overflow, work and month cost $96.4k.");
        app.click("freeChoices");
        QCOMPARE(app.text("plan"), "Send the peaks to spot.");
        QVERIFY(!app.find<QWidget>("freeChoices")->isVisible());
    }

    void theForecastsSurenessIsAPlainChoice()
    {
        Driver app(simple());
        app.click("moreFold");
        auto* list = app.find<QComboBox>("sureness");
        QTest::keyClick(list, Qt::Key_Down);
        app.settle();
        QVERIFY(app.scenario().finance.demandUncertainty > 0);
        QCOMPARE(app.find<Table>("ranking")->text().columns.value(2).heading, "Expected");
    }

    void thresholdsAreEditable()
    {
        Driver app(closeRace());
        QCOMPARE(app.find<Table>("matrix")->rows().size(), 3);
        app.click("showAllRules");
        QCOMPARE(app.find<Table>("matrix")->rows().size(), 10);
        app.click("editThresholds");
        app.type("monthly_spend", "200k");
        QCOMPARE(app.find<Chip>("lean")->text(), "Leans to the cloud");
        VERIFY_CONTAINS(app.text("reasons"), "but spot costs 2.2% more");
        app.click("restoreThresholds");
        QVERIFY(app.scenario() == closeRace());
    }

    void axesHoldStillDuringADrag()
    {
        Driver app;
        const auto* plot = app.find<ChartCard>("rightChart")->findChild<CurvePlot*>();
        const Axis before = plot->content().y;
        app.drag("spendSlider", 20'000, Driver::Button::Held);
        QVERIFY(plot->content().y == before);
        QTest::mouseRelease(app.find<TrackSlider>("spendSlider"), Qt::LeftButton);
        QVERIFY(plot->content().y.high < before.high);
    }

    void chartsShowValuesOnHover()
    {
        Driver app(with(loadCase("one-node"), "lease.name=<b>R&D</b>"));
        const auto* curves = app.find<ChartCard>("leftChart")->findChild<CurvePlot*>();
        const QString tip = curves->toolTipAt(curves->rect().center());
        VERIFY_CONTAINS(tip, "$394,200");
        VERIFY_CONTAINS(tip, "&lt;b&gt;R&amp;D&lt;/b&gt;");
        QCOMPARE(curves->content().here.value_or(Tick{}).label, "You are here: 50%");
        VERIFY_CONTAINS(curves->content().markers.front().callout.simplified(), "beats cloud from 25%");

        app.find<QComboBox>("rightChartChooser")->setCurrentIndex(static_cast<int>(ChartKind::CostByLine));
        // The node is half idle.
        QCOMPARE(
            app.window.findChild<CostBars*>()->toolTipFor(0, static_cast<int>(CostGroup::IdleGpus)).count("$96,000"),
            2);
    }

    void selectingAnOptionSinglesItOut()
    {
        Driver app(closeRace());
        selectRow(app, 1);
        const auto* cash = app.find<ChartCard>("rightChart")->findChild<CurvePlot*>();
        QCOMPARE(cash->content().markers.front().callout.simplified(), "Pays back after 17.6 months");
    }

    void everyChartDrawsAnyScenario()
    {
        QRandomGenerator random(7);
        Driver app;
        for (int i = 0; i < 18; ++i) {
            app.find<QComboBox>("leftChartChooser")->setCurrentIndex(i % 3);
            app.find<QComboBox>("rightChartChooser")->setCurrentIndex(3 + i / 3 % 3);
            app.document().replace(randomScenario(random, i < 9 ? Values::Plausible : Values::Extreme), {});
            QTRY_VERIFY_WITH_TIMEOUT(app.window.results().isTextCurrent(), patienceMs);
            QVERIFY(!app.window.grab().isNull());
            for (const CurvePlot* plot : app.window.findChildren<CurvePlot*>())
                QVERIFY(plot->content().y.low < plot->content().y.high);
        }
    }

    void theWindowAnswersAtTheLimits()
    {
        Driver app;
        app.document().replace(atTheLimits(), {});
        // The slider and its box follow at once, while the verdict is still on its way.
        QTest::keyClick(app.find<TrackSlider>("utilizationSlider"), Qt::Key_Left);
        QCOMPARE(app.boxText("utilizationBox"), "91%");
        QVERIFY(!app.window.results().isEvaluationCurrent());
        QTRY_VERIFY_WITH_TIMEOUT(app.window.results().isTextCurrent(), patienceMs);
        app.find<QPushButton>("showAllOptions")->click();
        QTRY_VERIFY_WITH_TIMEOUT(app.window.results().isTextCurrent(), patienceMs);
        // The best mix has a row too.
        QCOMPARE(app.find<Table>("ranking")->rows().size(), maxOptions + 1);
    }

    void everythingFitsASmallScreen()
    {
        Driver app;
        app.window.resize(1366, 700);
        app.settle();
        for (const char* name : {"complianceSlider", "pattern0", "headline", "leftChart", "rightChart"}) {
            const auto* widget = app.find<QWidget>(name);
            QVERIFY2(widget->visibleRegion().boundingRect() == widget->rect(), name);
        }
    }
};

RACKONER_SUITE(DecideTest)
#include "decide_test.moc"
