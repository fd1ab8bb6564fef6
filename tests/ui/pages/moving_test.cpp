#include "tests/support/driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/charts/timeline_chart.h"
#include "ui/widgets/option_chooser.h"
#include "ui/widgets/table.h"
#include "ui/window/page_stack.h"

#include <QLabel>
#include <QTabBar>

using namespace rackoner;
using namespace rackoner::test;

namespace {

void showView(Driver& app, PageStack::Page page, int view, int option)
{
    const QString name = page == PageStack::Reliability ? "reliability" : "migration";
    app.find<QTabBar>("pages")->setCurrentIndex(page);
    app.settle();
    app.find<QTabBar>(name + "Views")->setCurrentIndex(view);
    app.find<OptionChooser>(name + "Option")->setOption(option);
    app.settle();
}

QString textOf(const Table& table)
{
    QStringList cells;
    for (const auto& row : table.rows()) {
        for (const auto& cell : row.cells)
            cells << cell.text;
    }
    return cells.join('|');
}

} // namespace

class MovingTest : public QObject {
    Q_OBJECT

private slots:
    void lossesFollowTheirInputs()
    {
        Driver app(simple());
        showView(app, PageStack::Reliability, 0, Spot);
        app.type("restart_minutes", "360");
        VERIFY_CONTAINS(textOf(*app.find<Table>("losses")), "1,460|$5,840");
        showView(app, PageStack::Reliability, 1, Spot);
        VERIFY_CONTAINS(textOf(*app.find<Table>("stack")), "$70,080");

        auto* tiers = app.find<QComboBox>("tier");
        emit tiers->activated(tiers->findText("Silver"));
        QCOMPARE(app.scenario().options[Spot].mtbfGpuHours, 15'000);
    }

    void aResponseAndTheBestIntervalAreOneUndoStepEach()
    {
        const Scenario before = simple("w.checkpoint_write_minutes=1 lease.mtbf_gpu_hours=800");
        Driver app(before);
        showView(app, PageStack::Reliability, 2, Lease);
        app.click("useBestInterval");
        QVERIFY(app.scenario().workloads[0].optimizeCheckpoints);
        showView(app, PageStack::Reliability, 3, Lease);
        emit app.find<Table>("responses")->keySelected(3);
        app.click("applyResponse");
        QCOMPARE(app.scenario().options[Lease].toleranceOverhead, 0.1);
        app.trigger("undo");
        app.trigger("undo");
        QVERIFY(app.scenario() == before);
    }

    void thePlanFeedsTheVerdict()
    {
        Driver app(simple());
        showView(app, PageStack::Migration, 0, Own);
        app.click("togglePlan");
        app.find<QTabBar>("pages")->setCurrentIndex(PageStack::Decide);
        app.settle();
        VERIFY_CONTAINS(app.text("headline"), "Lease");
        app.trigger("undo");
        VERIFY_CONTAINS(app.text("headline"), "Buy");
    }

    void aPhaseIsDraggedAsOneStep()
    {
        Driver app(simple("lease.migration_plan=true"));
        showView(app, PageStack::Migration, 0, Lease);
        auto* chart = app.window.findChild<TimelineChart*>();
        const QRect bar = chart->barOf(0).toRect();
        const QPoint end(bar.right(), bar.center().y());
        QTest::mousePress(chart, Qt::LeftButton, {}, end);
        for (const int by : {bar.width() / 2, bar.width()})
            QTest::mouseMove(chart, end + QPoint(by, 0));
        QTest::mouseRelease(chart, Qt::LeftButton, {}, end + QPoint(bar.width(), 0));
        app.settle();
        QCOMPARE(app.scenario().options[Lease].discoveryWeeks, 6);
        app.trigger("undo");
        QCOMPARE(app.scenario().options[Lease].discoveryWeeks, 3);

        app.click("fabricOverrun");
        VERIFY_CONTAINS(app.find<QLabel>("fabric")->text(), "It adds 3 weeks, and $20.2k");
        app.type("training_weeks", "40");
        VERIFY_CONTAINS(app.find<QLabel>("planProblems")->text(), "the horizon ends");
    }

    void waitingIsNotedAndCanBeChosen()
    {
        Driver app(simple("cloud.credits=1M cloud.credits_expire_months=3 own.ruled_out=No"));
        app.click("showNotes");
        VERIFY_CONTAINS(app.text("notes"), "signing lease after 3 months");
        showView(app, PageStack::Migration, 3, Lease);
        app.click("useBestMonth");
        QCOMPARE(app.scenario().options[Lease].signatureMonth, 3);
    }

    void scopeAndChecklistAreSaved()
    {
        Driver app(twoWorkloads());
        showView(app, PageStack::Migration, 2, Lease);
        app.click("moveTraining");
        QCOMPARE(app.scenario().options[Lease].serves, QStringList("w"));
        showView(app, PageStack::Migration, 4, Lease);
        const QString item = checklistItems().front().key;
        app.click(item);
        app.type(item + "Note", "Asked on Monday");
        QVERIFY(app.scenario().checklist.at(0).done);
        QCOMPARE(app.scenario().checklist.at(0).note, "Asked on Monday");
    }
};

RACKONER_SUITE(MovingTest)
#include "moving_test.moc"
