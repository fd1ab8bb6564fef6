#include "model/scenario/edits/pins.h"
#include "model/start/starter.h"
#include "model/text/comparison.h"
#include "model/text/differences.h"
#include "tests/support/driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/widgets/table.h"
#include "ui/window/header_bar.h"
#include "ui/window/preferences.h"
#include "ui/window/verdict_card.h"

#include <QHelpEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QToolTip>

using namespace rackoner;
using namespace rackoner::test;

class MeetingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { forgetPreferences(); }

    void theVerdictKeepsItsHeight()
    {
        Driver app(simple());
        app.waitsForTracks = false;
        app.window.resize(1280, 720);
        app.settle();
        const auto* card = app.window.findChild<VerdictCard*>();
        const int height = card->height();
        for (const Scenario& scenario :
             {fromTemplate("mixed-fleet"), simple("compliance=contract"), simple("cloud.price_per_gpu_hour=1"),
              simple("own.ruled_out=No lease.name=" + QString("Long-name-").repeated(12))}) {
            app.document().replace(scenario, {});
            app.settle();
            QCOMPARE(card->height(), height);
        }
        app.document().replace(simple("lease.term_months=24 own.ruled_out=No"), {});
        app.settle();
        app.click("showNotes");
        QVERIFY(app.find<LiveText>("notes")->isVisible());
        QCOMPARE(card->height(), height);
    }

    void aSmallProjectorShowsWhatMattersInGerman()
    {
        Preferences{Language::German, Scheme::Light}.apply();
        Scenario scenario = guidedStart();
        for (const char* ending : {"A", "B"})
            addPin(scenario, QString("Eine sehr lange Bezeichnung ").repeated(4) + ending);
        Driver app(scenario);
        app.waitsForTracks = false;
        app.window.resize(1280, 720);
        app.settle();
        QVERIFY(app.find<QPushButton>("presentButton")->isVisible());
        QVERIFY(app.find<QPushButton>("pin2")->text().endsWith(u'B'));
        const auto* rail = app.find<QScrollArea>("rail");
        QVERIFY(rail->widget()->minimumSizeHint().width() <= rail->viewport()->width());

        // Today is the dearest of eleven, and still in sight.
        const Table& ranking = *app.find<Table>("ranking");
        QVERIFY(!ranking.isColumnHidden(2));
        VERIFY_CONTAINS(ranking.text().rows.back().cells.front().text, "(heute)");
        QVERIFY(ranking.mapTo(&app.window, ranking.rect().bottomLeft()).y() <= app.window.height());
        QCOMPARE(ranking.text().rows.size(), 5);
        app.click("showAllOptions");
        QCOMPARE(ranking.text().rows.size(), 11);

        app.document().replace(fromTemplate("mixed-fleet"), {});
        app.settle();
        QVERIFY(rail->widget()->minimumSizeHint().width() <= rail->viewport()->width());
        for (const QPushButton* button : app.window.findChild<HeaderBar*>()->findChildren<QPushButton*>())
            QVERIFY2(button->isVisible(), qPrintable(button->accessibleName()));
    }

    void aSlideNamesTheInputThatDiffers()
    {
        Scenario scenario = simple();
        addPin(scenario, "Base");
        for (const char* change : {"finance.discount_rate=5% finance.price_trend=-5% w.growth=10% w.storage_tb=3",
                                   "spot.name=Cheap lease.overflow=spot"}) {
            Scenario changed = simple(change);
            scenario.pins.append({change, stateOf(changed)});
        }
        VERIFY_CONTAINS(pinCaption(scenario.pins, 1), ", and 1 more");
        VERIFY_CONTAINS(pinCaption(scenario.pins, 2), "Overflow to: Cheap");
        QVERIFY(!pinCaption(scenario.pins, 2).contains("Discount rate"));
        // Twice the GPUs say no more than twice the spend, but the storage does.
        scenario.pins.append({"More", stateOf(simple("w.average_gpus=16 w.storage_tb=3"))});
        VERIFY_CONTAINS(pinCaption(scenario.pins, 3), "$58,400 · ");
        VERIFY_CONTAINS(pinCaption(scenario.pins, 3), "3 TB");
        QVERIFY(!pinCaption(scenario.pins, 3).contains("16"));
    }

    void aWordOfTheTradeExplainsItselfWhereItStands()
    {
        Driver app(simple("own.ruled_out=No lease.ruled_out=No"));
        auto* headline = app.find<LiveText>("headline");
        QHelpEvent pointing(QEvent::ToolTip, {5, 5}, headline->mapToGlobal(QPoint(5, 5)));
        QApplication::sendEvent(headline, &pointing);
        VERIFY_CONTAINS(QToolTip::text(), "Spot: A cloud’s spare GPUs");
        QToolTip::hideText();
    }

    void aWorkedOutValueHasThreeDigits()
    {
        const Format format("USD");
        QCOMPARE(format.ofInput(300.0 / 6.88, Unit::Gpus), "43.6 GPUs");
        QCOMPARE(format.ofInput(12.125, Unit::Gpus), "12.125 GPUs");
        QCOMPARE(format.ofInput(16'000.0 / 5840, Unit::Money), "$2.74");
        QCOMPARE(format.rounded(0.0000531, Unit::Share), "0.005%");
    }
};

RACKONER_SUITE(MeetingTest)
#include "meeting_test.moc"
