#include "model/scenario/edits/pins.h"
#include "model/storage/scenario_file.h"
#include "tests/support/driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/charts/curve_plot.h"
#include "ui/charts/tornado_chart.h"
#include "ui/charts/waterfall.h"
#include "ui/pages/decide/chart_card.h"
#include "ui/pages/risk/map_view.h"
#include "ui/pages/risk/risk_page.h"
#include "ui/widgets/table.h"
#include "ui/window/page_stack.h"
#include "ui/window/presentation.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QTabBar>
#include <QTemporaryDir>

using namespace rackoner;
using namespace rackoner::test;

namespace {

Scenario withPins()
{
    Scenario scenario = simple();
    addPin(scenario, "Base");
    scenario.pins.append({"Double", stateOf(simple("w.average_gpus=16"))});
    return scenario;
}

void showRiskPage(Driver& app, PageStack::Page page, std::optional<RiskPage::View> view = {})
{
    app.find<QTabBar>("pages")->setCurrentIndex(page);
    if (view)
        app.find<QTabBar>("riskViews")->setCurrentIndex(*view);
    app.settle();
}

} // namespace

class RiskTest : public QObject {
    Q_OBJECT

private slots:
    void pinsAreAClickAndAKeyAway()
    {
        Driver app(simple());
        app.click("pinButton");
        app.type("spendBox", "58400");
        app.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(app.scenario().pins.at(1).name, "Monthly GPU spend: $58,400");
        app.press(Qt::Key_1, Qt::AltModifier);
        VERIFY_CONTAINS(app.text("headline"), "Buy 8 GPUs to keep for 12 months");
        QCOMPARE(app.notices(), "");

        // What was never pinned is not lost by switching.
        app.type("spendBox", "87600");
        app.click("pin2");
        VERIFY_CONTAINS(app.text("headline"), "Buy 16 GPUs to keep for 12 months");
        app.trigger("undo");
        QCOMPARE(app.notices(), "");
        app.click("pin2");
        app.click("noticeAction");
        QCOMPARE(app.scenario().pins.at(2).state->averageGpus(), 24);
    }

    void aGhostStandsBehindTheCharts()
    {
        Driver app(withPins());
        app.click("ghost2");
        const auto ghosts = [&] {
            QList<Curve> found = app.find<ChartCard>("rightChart")->findChild<CurvePlot*>()->content().curves;
            found.removeIf(
                [](const Curve& curve) { return curve.weight != Curve::Weight::Ghost || curve.label.isEmpty(); });
            return found;
        };
        QCOMPARE(ghosts().value(0).label, "Pinned: Double");
        // Two nodes, against 16 × 8,760 × $5.
        QCOMPARE(ghosts().value(0).y.value(12), 700'800 - 240'000);
        app.click("ghost2");
        QVERIFY(ghosts().isEmpty());
    }

    void presentStepsThroughThePins()
    {
        Driver app(withPins());
        const Scenario before = app.scenario();
        app.trigger("present");
        QPointer presentation = app.window.findChild<Presentation*>();
        const auto text = [&](const char* name) { return presentation->stage().findChild<LiveText*>(name)->text(); };
        QTest::keyClick(presentation, Qt::Key_PageDown);
        QTRY_VERIFY(text("headline").startsWith("Buy 16 GPUs to keep for 12 months"));
        QCOMPARE(text("slideHeading"), "2 of 2 · Double");
        QTest::keyClick(presentation, Qt::Key_Left);
        QTRY_VERIFY(text("headline").startsWith("Buy 8 GPUs to keep for 12 months"));
        VERIFY_CONTAINS(text("slideCaption"), "Monthly GPU spend: $29,200");
        // Both slides are on the axis of the second, which has to hold a saving of $460,800.
        QCOMPARE(presentation->stage().findChild<CurvePlot*>()->content().y.high, 600'000);
        QTest::keyClick(presentation, Qt::Key_Escape);
        QTRY_VERIFY(!presentation);
        QVERIFY(app.scenario() == before);
    }

    void compareSetsPinsAndFilesSideBySide()
    {
        const QTemporaryDir folder;
        saveScenario(folder.filePath("theirs.rackoner"), simple("own.node_price=150k"), {});
        Driver app(withPins());
        showRiskPage(app, PageStack::Compare);
        QCOMPARE(app.find<Waterfall>("inputWalk")->rows().at(1).amount, 120'000);
        app.click("compareFile");
        app.chooseFile(folder.filePath("theirs.rackoner"));
        app.settle();
        const QString table = tabSeparated(app.find<Table>("comparison")->text());
        VERIFY_CONTAINS(table, "Now\tBase\tDouble\ttheirs.rackoner\nVerdict\town\town\town\tlease\n");
        VERIFY_CONTAINS(table, "own · Node price\t$120,000\t$120,000\t$120,000\t$150,000\n");
        QCOMPARE(app.find<Waterfall>("inputWalk")->rows().at(1).amount, 20'160);
    }

    void draggingOnTheMapIsOneStep()
    {
        Driver app;
        showRiskPage(app, PageStack::Risk);
        auto* map = app.find<CurvePlot>("map");
        QVERIFY(!map->content().backdrop.hatched.isEmpty());
        const auto at = [&](double utilization, double spend) {
            return map->frame().pixelOf({utilization, spend}).toPoint();
        };
        VERIFY_CONTAINS(map->toolTipAt(at(0.3, 10'000)), "Spot");
        QTest::mousePress(map, Qt::LeftButton, {}, at(0.5, 100'000));
        QTest::mouseMove(map, at(0.3, 10'000));
        QVERIFY(app.window.findChild<MapView*>()->isSettled());
        QTest::mouseRelease(map, Qt::LeftButton, {}, at(0.3, 10'000));
        app.settle();
        QCOMPARE(app.boxText("utilizationBox"), "30%");
        COMPARE_NEAR(map->content().markers.at(0).at.y(), 10'000, 400);
        QCOMPARE(app.document().undoStack().count(), 1);
        app.click("mapRules");
        QCOMPARE(map->content().backdrop.yGuides.value(0).at, 50'000);
    }

    void theTornadoSaysWhereTheVerdictFlips()
    {
        Driver app(simple());
        showRiskPage(app, PageStack::Risk, RiskPage::Tornado);
        const QList<TornadoChart::Row>& rows = app.window.findChild<TornadoChart*>()->rows();
        QCOMPARE(std::ranges::count(rows, "At $1.71 / GPU-h, to lease", &TornadoChart::Row::flip), 1);
        QVERIFY(std::ranges::count(rows, "Never in its range", &TornadoChart::Row::flip) > 0);
    }

    void aStressOfOnesOwnGetsAColumn()
    {
        Driver app(simple());
        showRiskPage(app, PageStack::Risk, RiskPage::Stresses);
        app.click("addStress");
        app.type("stressName", "Collapse", Driver::Enter::No);
        app.type("stressDemand", "much less");
        VERIFY_CONTAINS(app.find<QLabel>("problem")->text(), "Demand, against the plan");
        app.type("stressDemand", "10%");
        // Spot then costs 28,032, and the node still 120,000.
        const TextTable table = app.find<Table>("stresses")->text();
        QCOMPARE(table.columns.back().heading, "Collapse");
        QCOMPARE(table.rows[0].cells[1].exact, "$91,968.00");
        app.click("removeStress");
        QVERIFY(app.scenario().stresses.isEmpty());
    }

    void theSimulationFollowsItsRanges()
    {
        Scenario scenario = simple();
        scenario.uncertainty = {{"cloud.price_per_gpu_hour", Distribution::Uniform, 4, 6, {}, true}};
        Driver app(scenario);
        showRiskPage(app, PageStack::Risk, RiskPage::Simulation);
        QCOMPARE(app.text("finding"), "The verdict, own, is the cheapest in 100% of 100,000 simulated futures.");
        VERIFY_CONTAINS(app.text("simulationBasis"), "is assumed, and not measured");
        QCOMPARE(app.find<CurvePlot>("commitment")->content().here.value_or(Tick()).at, 8);

        // The cloud wins under $1.7123, which is 14% of the way from $1 to $6.
        app.click("editRanges");
        app.type("low", "1");
        QCOMPARE(app.text("finding"), "The verdict, own, is the cheapest in 86% of 100,000 simulated futures.");
        QCOMPARE(app.text("simulationBasis"), "");
    }

    void aCancelledRunNeverLooksCurrent()
    {
        Driver app(simple());
        showRiskPage(app, PageStack::Risk, RiskPage::Simulation);
        app.find<QComboBox>("trials")->setCurrentIndex(3);
        QVERIFY(isVeiled(*app.find<Table>("chances")));
        auto* view = app.find<QComboBox>("trials")->parentWidget();
        view->findChild<QPushButton*>("jobButton")->click();
        QCOMPARE(app.find<QLabel>("jobStatus")->text(), "Cancelled, so this is out of date");
        QVERIFY(isVeiled(*app.find<Table>("chances")));
        app.click("jobButton");
        VERIFY_CONTAINS(app.text("finding"), "1,000,000");
        QVERIFY(!isVeiled(*app.find<Table>("chances")));
    }
};

RACKONER_SUITE(RiskTest)
#include "risk_test.moc"
