#include "model/base/files.h"
#include "model/storage/scenario_file.h"
#include "tests/support/driver.h"
#include "tests/support/programs.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/charts/curve_plot.h"
#include "ui/pages/decide/chart_card.h"
#include "ui/pdf/page_preview.h"
#include "ui/pdf/pdf_output.h"
#include "ui/pdf/report_maker.h"
#include "ui/widgets/table.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPrinter>
#include <QTabBar>
#include <QTemporaryDir>

using namespace rackoner;
using namespace rackoner::test;

class ExportsTest : public QObject {
    Q_OBJECT

private slots:
    void theReportIsPreviewedSavedAndOpenedAgain()
    {
        QImage logo(2000, 500, QImage::Format_RGB32);
        logo.fill(Qt::darkBlue);
        logo.save(m_folder.filePath("logo.png"));
        Driver app(simple());
        app.type("spendBox", "58400", Driver::Enter::No);
        app.trigger("report");
        auto* preview = app.window.findChild<PagePreview*>();
        QTRY_VERIFY_WITH_TIMEOUT(preview->pages() && preview->pages()->pages.size() > 3, patienceMs);
        auto* tabs = app.find<QTabBar>("reportSettings");
        tabs->setCurrentIndex(2);
        app.settle();
        app.click("reportOnePage");
        QVERIFY(isVeiled(*preview) || preview->pages()->pages.size() == 1);
        QTRY_COMPARE_WITH_TIMEOUT(countOf(preview->pages()->pages), 1, patienceMs);

        tabs->setCurrentIndex(3);
        app.settle();
        app.click("reportLogo");
        app.chooseFile(m_folder.filePath("logo.png"));
        QCOMPARE(QImage::fromData(app.scenario().report.logo).size(), QSize(720, 180));
        QTest::keyClicks(app.find<QPlainTextEdit>("reportNote"), "Still typing");
        app.type("reportAuthor", "Finance", Driver::Enter::No);
        tabs->setCurrentIndex(2);
        app.settle();
        app.click("reportAttachWhole");
        VERIFY_CONTAINS(app.find<QLabel>("reportUnprinted")->text(), "all prices and quotes");
        app.click("savePdf");
        const QString path = m_folder.filePath("board.pdf");
        saveTo(app, path);
        for (const char* part : {"Buy 16 GPUs", "Finance ·", "Still typing"})
            VERIFY_CONTAINS(pdfText(path), part);

        Driver colleague(path);
        QVERIFY(colleague.scenario() == asSaved(app.scenario()));
        // Saving must not replace the report.
        QCOMPARE(colleague.document().origin().path, "");

        // The whole file went that once.
        app.trigger("report");
        app.click("savePdf");
        saveTo(app, m_folder.filePath("again.pdf"));
        QCOMPARE(pdfAttachment(m_folder.filePath("again.pdf")), "");
    }

    void thePlannerChoosesThePlanAndWordsTheResolution()
    {
        Scenario scenario = simple();
        scenario.report.onePage = true;
        Driver app(scenario);
        app.trigger("report");
        const auto status = [&] { return app.find<QLabel>("reportStatus")->text(); };
        auto* plans = app.find<QComboBox>("reportPlan");
        QTest::keyClick(plans, Qt::Key_Down);
        app.settle();
        QCOMPARE(plans->currentText(), "lease, for $20.2k more");
        QTRY_VERIFY(status().startsWith("1 page"));
        QTest::keyClicks(app.find<QPlainTextEdit>("reportReason"), "No room");
        app.click("reportOwnWording");
        VERIFY_CONTAINS(app.scenario().report.proposal.wording, "Sum not to exceed: $155,000");

        app.document().edit("Price", [](Scenario& changed) { changed.options[Lease].pricePerGpuHour = 3; });
        app.settle();
        QTRY_VERIFY(status().contains("changed since you wrote"));
        VERIFY_CONTAINS(app.find<QLabel>("reportOutdated")->text(), "Sum not to exceed: $232,000");
        app.click("reportConfirmWording");
        QTRY_VERIFY(status().startsWith("1 page"));
        QCOMPARE(app.scenario().report.proposal.reason, "No room");
    }

    void outsidersGetThePricesThatAreStillTicked()
    {
        Driver app(simple());
        app.trigger("brief");
        for (const char* tick :
             {"show_own", "show_own.node_price", "show_own", "show_lease", "show_lease.price_per_gpu_hour"})
            app.click(tick);
        app.click("savePdf");
        saveTo(app, m_folder.filePath("brief.pdf"));
        const QString text = pdfText(m_folder.filePath("brief.pdf"));
        VERIFY_CONTAINS(text, "$2.00");
        QCOMPARE(text.count(u'$'), 1);
    }

    void theWorkbookAsksAboutNotes()
    {
        Driver app(simple("spot.ruled_out=unreliable"));
        app.trigger("workbook");
        VERIFY_CONTAINS(app.answer("Leave Them Out"), "Your reasons for ruling out spot");
        saveTo(app, m_folder.filePath("plain.xlsx"));
        QVERIFY(!workbookXml(m_folder.filePath("plain.xlsx")).contains("unreliable"));
    }

    void printingTakesThePagesAskedFor()
    {
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(m_folder.filePath("printed.pdf"));
        printer.setFromTo(2, 2);
        printPages(printer, makeReport(simple(), QDate(2027, 1, 1)));
        VERIFY_CONTAINS(pdfText(printer.outputFileName()), "The plan over time");
        QCOMPARE(pdfText(printer.outputFileName()).count("Page "), 1);
    }

    void theWorkbookAndTheLedgerComeFromTheMenu()
    {
        Driver app(simple());
        app.trigger("workbook");
        saveTo(app, m_folder.filePath("book.xlsx"));
        QVERIFY(readFile(m_folder.filePath("book.xlsx"), 2) == "PK");
        app.trigger("ledgerCsv");
        saveTo(app, m_folder.filePath("ledger.csv"));
        VERIFY_CONTAINS(QString(readFile(m_folder.filePath("ledger.csv"), maxScenarioBytes)), "own,own,0,120000.00");
    }

    void tablesAndTheVerdictAreCopied()
    {
        Driver app(simple("own.name==1+1"));
        app.find<Table>("ranking")->setFocus();
        app.press(Qt::Key_C, Qt::ControlModifier);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "\n'=1+1\t8\t$120,000.00\t");
        app.trigger("copyVerdict");
        VERIFY_CONTAINS(QApplication::clipboard()->mimeData()->html(), ">$230,400</td>");
    }

    void aChartIsCopiedAndSaved()
    {
        Driver app(simple());
        auto* chart = app.find<ChartCard>("rightChart")->findChild<CurvePlot*>();
        chart->findChild<QAction*>("copyChart")->trigger();
        QVERIFY(QApplication::clipboard()->image().width() > 3 * chart->width());
        for (const auto& [action, name] : {std::pair("saveChartPng", "chart.png"), {"saveChartPdf", "chart.pdf"}}) {
            chart->findChild<QAction*>(action)->trigger();
            const QString path = m_folder.filePath(name);
            app.chooseFile(path);
            QTRY_VERIFY(QFileInfo::exists(path));
        }
        QCOMPARE(QImage(m_folder.filePath("chart.png")).size(), QApplication::clipboard()->image().size());
        VERIFY_CONTAINS(pdfText(m_folder.filePath("chart.pdf")), "Cash saved against today");
        VERIFY_CONTAINS(pdfText(m_folder.filePath("chart.pdf")), "Pays back after");
    }

private:
    static void saveTo(Driver& app, const QString& path)
    {
        app.chooseFile(path);
        QTRY_VERIFY_WITH_TIMEOUT(app.notices().contains(QFileInfo(path).fileName() + "” is saved"), patienceMs);
    }

    QTemporaryDir m_folder;
};

RACKONER_SUITE(ExportsTest)
#include "exports_test.moc"
