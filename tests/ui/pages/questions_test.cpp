#include "model/analysis/tokens/token_volume.h"
#include "model/start/starter.h"
#include "tests/support/driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/widgets/option_chooser.h"
#include "ui/widgets/table.h"
#include "ui/window/page_stack.h"

#include <QClipboard>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>

using namespace rackoner;
using namespace rackoner::test;

namespace {

void openView(Driver& app, PageStack::Page page, const char* tabs, int view)
{
    app.find<QTabBar>("pages")->setCurrentIndex(page);
    app.settle();
    app.find<QTabBar>(tabs)->setCurrentIndex(view);
    app.settle();
}

void pickFromMenu(Driver& app, const char* button, const QString& words)
{
    QMenu* menu = app.find<QPushButton>(button)->menu();
    emit menu->aboutToShow();
    const QList<QAction*> actions = menu->actions();
    const auto found =
        std::ranges::find_if(actions, [&](const QAction* action) { return action->text().contains(words); });
    QVERIFY2(found != actions.end(), qPrintable(words));
    (*found)->trigger();
    app.settle();
}

} // namespace

class QuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void aBuyerPreparesAndUndoesANegotiation()
    {
        Driver app(simple("own.ruled_out=No lease.price_per_gpu_hour=5"));
        openView(app, PageStack::Options, "optionViews", 3);
        app.find<OptionChooser>("negotiatedOption")->setOption(Lease);
        app.settle();
        QCOMPARE(app.text("finding"), "Walk away above $4 a GPU-hour. The quote has to come down by 20%.");
        app.click("copyCounterOffer");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "$3.75 a GPU-hour");

        pickFromMenu(app, "tryTerm", "counter-offer");
        VERIFY_CONTAINS(app.text("finding"), "7% more than the quote");
        app.type("price_per_gpu_hour", "2");
        VERIFY_CONTAINS(app.text("finding"), "100% more than the quote");
        app.document().undoStack().setIndex(0);
        app.settle();
        VERIFY_CONTAINS(app.text("finding"), "come down by 20%");
    }

    void anOwnerDescribesInferenceInTokens()
    {
        Driver app(simple("w.kind=inference cloud.gpu=H100"));
        openView(app, PageStack::Fleet, "fleetViews", 2);
        VERIFY_CONTAINS(app.text("finding"), "give the work a throughput");
        app.type("model", "MiniMax M2.5");
        pickFromMenu(app, "suggestThroughput", "at 50 tokens a second");
        QCOMPARE(app.boxText("tokens_per_gpu_second"), "1,708 tokens/s");
        app.type("average_gpus", "90b");
        app.type("tokens_per_gpu_second", "2000");
        QCOMPARE(app.boxText("average_gpus"), "90B");
        COMPARE_NEAR(app.scenario().workloads.at(0).averageGpus, 90e9 / (730 * 3600 * 2000.0), 1e-9);

        // A quarter at $1.20 and the rest at $0.30, with $7,500 of setup over 1.08 million million.
        pickFromMenu(app, "addApi", "on MiniMax");
        VERIFY_CONTAINS(app.text("finding"), "At your 90B tokens a month, a million cost $0.532 on MiniMax API");
    }

    void everyViewOpensWithAnApiInUse()
    {
        Driver app(fromTemplate("api-bill"));
        app.waitsForTracks = false;
        QStringList wrong;
        app.forEachView([&](const QString& name) {
            for (const LiveText* text : app.window.findChildren<LiveText*>()) {
                if (text->isVisible() && text->text().contains(QRegularExpression(R"(\bnan\b|2,147|2\.15B)")))
                    wrong << name + ": " + text->text();
            }
        });
        QCOMPARE(wrong, QStringList());
    }
};

RACKONER_SUITE(QuestionsTest)
#include "questions_test.moc"
