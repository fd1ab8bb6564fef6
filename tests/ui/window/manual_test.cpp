#include "model/base/files.h"
#include "model/start/starter.h"
#include "model/text/glossary.h"
#include "tests/support/driver.h"
#include "tests/support/programs.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/pdf/pdf_output.h"
#include "ui/pdf/report_maker.h"
#include "ui/widgets/option_chooser.h"
#include "ui/window/page_stack.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTabBar>
#include <QTemporaryDir>

using namespace rackoner;
using namespace rackoner::test;

namespace {

QString manualPage(const QString& name)
{
    return QString::fromUtf8(readResource("manual/manual/" + name + ".md")).remove("\n>").simplified();
}

/// The test goes on after a failure, so that one run names all that is out of date and takes every picture.
void verifySaid(const QString& page, const QString& words)
{
    QVERIFY2(manualPage(page).contains(words.simplified()), qPrintable(page + " does not say: " + words));
}

/// Where `packaging/pictures` wants them. Empty in a test run.
QString pictureFolder()
{
    return qEnvironmentVariable("RACKONER_PICTURES");
}

void takePicture(QWidget& widget, const QString& name)
{
    if (pictureFolder().isEmpty())
        return;
    QTest::qWait(300);
    widget.grab().save(pictureFolder() + u'/' + name + ".png");
}

/// So that the dates are those that the manual names.
void fixDates(Driver& app)
{
    app.document().edit("Dates", [](Scenario& scenario) {
        scenario.firstMonth = {2027, 1, 1};
        scenario.report.date = {2026, 12, 15};
    });
    app.window.resize(1280, 720);
    app.settle();
}

void openTab(Driver& app, PageStack::Page page, const char* tabs, int tab)
{
    app.window.pages().setCurrent(page);
    app.settle();
    app.find<QTabBar>(tabs)->setCurrentIndex(tab);
    app.settle();
}

} // namespace

/// Does what the manual's examples say, and holds their figures to what the window shows.
class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstDecisionIsAsDescribed()
    {
        const QString page = "first-decision";
        Driver app;
        const auto verifyVerdict = [&] {
            for (const char* name : {"headline", "figure0", "figure1", "figure3"})
                verifySaid(page, app.text(name));
        };
        app.trigger("new");
        app.type("startAmount", "180k", Driver::Enter::No);
        app.type("startGrowth", "30%", Driver::Enter::No);
        QTest::keyClick(app.find<QLineEdit>("startGrowth"), Qt::Key_Tab);
        takePicture(*app.find<QLineEdit>("startAmount")->window(), "start");
        app.click("confirm");
        fixDates(app);
        verifyVerdict();
        takePicture(app.window, "decide");

        app.type("complianceBox", "contract");
        verifyVerdict();

        openTab(app, PageStack::Options, "optionViews", 0);
        app.click("addQuote");
        app.type("name", "Acme");
        app.type("price_per_gpu_hour", "1.90");
        app.type("term_months", "24");
        verifyVerdict();
        verifySaid(page,
                   Format("USD").money(
                       app.window.results().evaluation()->options[countOf(app.scenario().options) - 1].expectedCost));
        takePicture(app.window, "quotes");

        openTab(app, PageStack::Options, "optionViews", 3);
        app.find<OptionChooser>("negotiatedOption")->setOption(countOf(app.scenario().options) - 1);
        app.settle();
        verifySaid(page, app.text("finding"));
        takePicture(app.window, "negotiation");

        const QTemporaryDir folder;
        const QString pdf = folder.filePath("paper.pdf");
        writeFile(pdf, pdfOf(makeReport(app.scenario(), {2026, 12, 15}), Attachment::None));
        const QString text = pdfText(pdf, 1);
        verifySaid(page, "Sum not to exceed" + text.section("Sum not to exceed", 1).section("Who may sign", 0, 0));
        if (!pictureFolder().isEmpty())
            runTool("pdftoppm", {"-png", "-r", "90", "-singlefile", pdf, pictureFolder() + "/report"});
    }

    void theWorkedCasesAreAsDescribed()
    {
        Driver fleet(fromTemplate("mixed-fleet"));
        fixDates(fleet);
        verifySaid("fleet", fleet.text("headline"));
        openTab(fleet, PageStack::Fleet, "fleetViews", 3);
        takePicture(fleet.window, "fleet");

        Driver api(fromTemplate("api-bill"));
        fixDates(api);
        openTab(api, PageStack::Fleet, "fleetViews", 2);
        verifySaid("api", api.text("finding"));
        api.window.resize(1280, 860);
        takePicture(api.window, "api");
    }

    void theGlossaryHasEveryWord()
    {
        for (const GlossaryEntry& entry : glossary())
            verifySaid("glossary", "| " + entry.word + " | " + entry.meaning + " |");
    }
};

RACKONER_SUITE(ManualTest)
#include "manual_test.moc"
