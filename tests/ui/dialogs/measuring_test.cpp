#include "model/base/files.h"
#include "tests/support/driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/dialogs/import/import_dialog.h"
#include "ui/widgets/table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTemporaryDir>
#include <QWindow>

using namespace rackoner;
using namespace rackoner::test;

namespace {

void drop(Driver& app, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropped({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent* event : QList<QEvent*>{&enter, &dropped})
        QApplication::sendEvent(app.window.windowHandle(), event);
}

QString shown(Driver& app, const char* label)
{
    const auto isRead = [&] {
        auto* dialog = app.window.findChild<ImportDialog*>();
        return !dialog || !dialog->session().isBusy();
    };
    return QTest::qWaitFor(isRead, patienceMs) ? app.find<QLabel>(label)->text() : QString();
}

void pick(Driver& app, const char* list, const QString& text)
{
    auto* box = app.find<QComboBox>(list);
    box->setCurrentText(text);
    emit box->activated(box->currentIndex());
}

} // namespace

class MeasuringTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedLogIsOneUndoStep()
    {
        Driver app(simple());
        drop(app, dataPath("imports/sacct.txt"));
        QCOMPARE(shown(app, "measured1"), "10");
        VERIFY_CONTAINS(shown(app, "importStatus"), "Rows used: 3 of 7");
        pick(app, "splitBy", "Partition");
        VERIFY_CONTAINS(shown(app, "importWarnings"), "too short");
        app.click("confirm");
        QCOMPARE(app.scenario().workloads.at(1).name, "H100 work");
        QCOMPARE(app.document().undoStack().count(), 1);

        // Moving utilization goes back to the formula, in plain sight.
        app.type("utilizationBox", "70");
        QVERIFY(app.find<QPushButton>("useMeasured")->isVisible());
        app.click("useMeasured");
        QVERIFY(app.scenario().workloads.at(0).usesMeasuredCurve());
        app.document().undoStack().setIndex(0);
        QVERIFY(app.scenario() == simple());
    }

    void itAsksAndACancelChangesNothing()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("t.csv"),
                  QByteArray("time,free gpus,held gpus\n03/04/2026 00:00,1,7\n03/04/2026 01:00,5,3\n"));
        Driver app(simple());
        drop(app, folder.filePath("t.csv"));
        VERIFY_CONTAINS(shown(app, "importProblem"), "Several columns");
        QVERIFY(!app.find<QPushButton>("confirm")->isEnabled());
        pick(app, "role3", "GPUs");
        VERIFY_CONTAINS(shown(app, "importProblem"), "either the day or the month");
        QVERIFY(app.find<QComboBox>("dateOrder")->isVisible());
        pick(app, "dateOrder", "Day first");
        VERIFY_CONTAINS(shown(app, "importHeading"), "3 Apr 2026");
        QCOMPARE(shown(app, "measured0"), "5");

        auto* dialog = app.window.findChild<ImportDialog*>();
        dialog->session().addPaths({dataPath("imports/samples.csv")});
        dialog->session().stop();
        VERIFY_CONTAINS(shown(app, "importProblem"), "was stopped");
        dialog->accept();
        dialog->reject();
        QCOMPARE(app.document().undoStack().count(), 0);
    }

    void aBillAsksWhenItsCommitmentsEnd()
    {
        Driver app(simple("first_month=2027-01"));
        drop(app, dataPath("imports/cur.csv"));
        VERIFY_CONTAINS(shown(app, "importProblem"), "does not say when it ends");
        QVERIFY(!app.find<QPushButton>("confirm")->isEnabled());
        QCOMPARE(app.find<Table>("spending")->rows().back().cells[0].text, "The whole bill");
        pick(app, "commitmentEnd", "Mar 2027");
        VERIFY_CONTAINS(shown(app, "importWarnings"), "with 3 months left");
        app.click("confirm");
        QCOMPARE(app.scenario().options[app.scenario().holdings().front()].monthsLeft, 3);
    }

    void aParquetFileShowsTheQueries()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("b.parquet"), QByteArray("PAR1...."));
        Driver app(simple());
        drop(app, folder.filePath("b.parquet"));
        VERIFY_CONTAINS(shown(app, "importProblem"), "Parquet");
        QCOMPARE(std::ranges::count_if(app.window.findChildren<QPushButton*>("duckdbQuery"), &QWidget::isVisible), 1);
    }

    void anUnknownTypeIsAddedOnTheSpot()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("b.csv"), readFile(dataPath("imports/cur.csv"), 10'000).replace("p5.48", "p8.48"));
        Driver app(simple());
        drop(app, folder.filePath("b.csv"));
        VERIFY_CONTAINS(shown(app, "importWarnings"), "p8.48xlarge");
        app.click("addUnknownType");
        app.type("typeGpu", "X8", Driver::Enter::No);
        app.type("typeGpus", "4");
        QTRY_COMPARE(shown(app, "measured1"), "8");
    }

    void aDroppedPriceListGoesToTheCatalog()
    {
        Driver app(simple());
        drop(app, dataPath("imports/vms.csv"));
        QTRY_VERIFY(app.window.findChild<Table*>("importedPrices") &&
                    app.find<Table>("importedPrices")->rows().size() == 3);
        app.click("confirm");
        QTRY_COMPARE(std::ranges::count_if(app.window.bench().store.catalog().prices, isImported), 2);
    }
};

RACKONER_SUITE(MeasuringTest)
#include "measuring_test.moc"
