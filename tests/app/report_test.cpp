#include "model/base/files.h"
#include "model/base/format.h"
#include "model/start/starter.h"
#include "model/storage/office_formats.h"
#include "model/storage/scenario_file.h"
#include "model/text/verdict_text.h"
#include "tests/support/programs.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace rackoner;
using namespace rackoner::test;

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void pageOneStandsAlone()
    {
        // Owning: 130,000 at signature against 29,200 a month. If demand doubles after month 4, the other 8 GPUs go to
        // the cloud for 8 months.
        Scenario scenario = simple("own.setup_cost=10k");
        scenario.uncertainty = {{"lease.price_per_gpu_hour", Distribution::Uniform, 3, 4}};
        const QString text = pdfText(exported(scenario), 1);
        for (const char* part :
             {"Buy 8 GPUs to keep for 12 months", "Sum not to exceed: $143,000", "$130k Present cost",
              "$220k Saved against today", "$130k Committed $130k of it at signature", "4.5 mo Payback",
              "“lease” costs $140k, which is $10.2k more. It would win at $1.85 a GPU-hour, against $2 a GPU-hour now.",
              "“Demand doubles”, adds $234k and brings the cost to $364k", "The result is robust.",
              "The plan is the cheapest in 100% of 100,000 simulated futures.", "Page 1 of"})
            VERIFY_CONTAINS(text, part);
        QVERIFY(!text.contains("not measured"));
    }

    void pageOneNamesTheQuoteAndWhatItCountsOn()
    {
        // $2 a GPU-hour is 2 × 8 × 730 a node-month.
        Scenario scenario = simple(
            "finance.horizon_months=24 lease.gpu=H100 lease.quoted_per=node_month lease.min_fte=2 own.node_price=200k spot.price_per_gpu_hour=2.5");
        scenario.options[Own].sources["node_price"] = {Origin::Entered};
        scenario.options[Spot].sources["price_per_gpu_hour"] = {Origin::Estimate};
        const QString path = exported(scenario);
        for (const char* part :
             {"Price: $11,680 a node-month for the H100.",
              "Running it takes about 2 engineers, where today it takes no engineer.", "The costs include a renewal in",
              "That is a list price or an estimate.", "The next best quote, “own”, costs $400k and commits $200k."})
            VERIFY_CONTAINS(pdfText(path, 1), part);
        VERIFY_CONTAINS(pdfText(path), "Price $11,680 a node-month");
    }

    void itCanBeInAnotherLanguage()
    {
        Scenario scenario = simple("own.setup_cost=10k");
        scenario.report.onePage = true;
        scenario.report.date = {2027, 3, 1};
        scenario.report.language = Language::German;
        const QString german = pdfText(exported(scenario));
        for (const char* part : {"143.000 $", "130 Tsd. $", "1. März 2027", "Seite 1 von 1", "maschinelle Übersetzung"})
            VERIFY_CONTAINS(german, part);
        const QString japanese = pdfText(exported(scenario, {"--language", "ja", "--json"})).remove(u' ');
        for (const char* part : {"$13.0万", "2027年3月1日", "機械翻訳", "調達方針"})
            VERIFY_CONTAINS(japanese, part);
    }

    void itsFiguresAreTheEngines()
    {
        for (const Scenario& scenario : {exampleScenario(), fromTemplate("healthcare")}) {
            const QString path = exported(scenario, {"--appendices", "assumptions"});
            const QString text = pdfText(path);
            const Evaluation evaluation = evaluate(scenario);
            const Format format("USD");
            VERIFY_CONTAINS(text, verdictHeadline(evaluation));
            for (const OptionResult& result : evaluation.options)
                VERIFY_CONTAINS(text,
                                format.wholeMoney(result.expectedCost) + ' ' + format.wholeMoney(result.presentCost));
            const int winner = evaluation.order.front();
            VERIFY_CONTAINS(text.section("All years", 1).left(60),
                            format.wholeMoney(evaluation.options[winner].statement.total));
            VERIFY_CONTAINS(text, format.money(evaluation.verdict.stresses[1].options[winner].expectedCost));
            VERIFY_CONTAINS(text, "GPU price trend " + format.typed(scenario.finance.priceTrend, Unit::SharePerYear));
            QVERIFY(QFileInfo(path).size() < 1'000'000);
            // Two lines of headings, and no picture.
            QCOMPARE(runTool("pdfimages", {"-list", path}).out.count('\n'), 2);
        }
    }

    void reliabilityAndTheMoveHaveSections()
    {
        Scenario scenario =
            with(loadScenario(dataPath("fixtures/version-1-migration.rackoner")).scenario, "lease.restart_minutes=360");
        scenario.report = {};
        scenario.firstMonth = QDate(2027, 1, 1);
        const QString text = pdfText(exported(scenario, {"--appendices", "reliability,migration"}));
        for (const char* part :
             {"The cost stack", "TorchPass", "Signed on 1 Feb 2027, the move to lease is complete on 17 May 2027",
              "Setup cost $154,288", "Paying for both", "When to sign", "Größe: ask <storage>"})
            VERIFY_CONTAINS(text, part);
    }

    void theSettingsAreTheUsers()
    {
        const QString path = exported(loadScenario(dataPath("fixtures/version-1-what-ifs.rackoner")).scenario);
        const QString text = pdfText(path);
        for (const char* part :
             {"Example Ltd · Board paper GPUs for next year Finance · 31 January 2027", "From the author A note.",
              "Mar 2027 – $11,680 $11,680 $29,200 $17,520", "Apr 2027 to Feb 2028", "Half the demand",
              "A customer leaves: Demand is 50% of the plan after month 6."})
            VERIFY_CONTAINS(text, part);
        QVERIFY(!text.contains("The rules of thumb"));
        VERIFY_CONTAINS(runTool("pdfinfo", {path}).out, "(letter)");
        QVERIFY(runTool("pdfimages", {"-list", path}).out.count('\n') > 2);
    }

    void theScenarioTravelsInsideUnlessLeftOut()
    {
        Scenario scenario = simple("title=Straße");
        scenario.report.sections.set();
        const LoadedScenario restored = loadScenario(exported(scenario));
        QVERIFY(restored.attached && restored.scenario == asSaved(scenario) && restored.verdict);
        VERIFY_CONTAINS(run({"evaluate", m_folder.filePath("report.pdf")}).out, "Verdict: Buy 8 GPUs");

        const QString bare = exported(scenario, {"--no-attachment"});
        VERIFY_CONTAINS(errorOf([&] { loadScenario(bare); }), "no scenario attached");
        writeFile(bare, QByteArray("%PDF-1.4 cut off"));
        VERIFY_CONTAINS(errorOf([&] { loadScenario(bare); }), "damaged");
        QFile::remove(bare);
    }

    void anAttachedScenarioIsKnownByItsContent()
    {
        const Scenario scenario = simple("title=Straße");
        const QString path = m_folder.filePath("resaved.pdf");
        {
            QPdfWriter writer(path);
            writer.addFileAttachment("agenda.rackoner", "1. Minutes of the last meeting");
            writer.addFileAttachment("計画", writeScenario(scenario, std::nullopt));
            QPainter(&writer).drawLine(0, 0, 100, 100);
        }
        QVERIFY(loadScenario(path).scenario == asSaved(scenario));
    }

    void aReleasedReportOpensWhole()
    {
        const LoadedScenario loaded = loadScenario(dataPath("fixtures/version-1-report.pdf"));
        Scenario expected = loadScenario(dataPath("fixtures/version-1-what-ifs.rackoner")).scenario;
        expected.report.onePage = true;
        QVERIFY(loaded.attached && loaded.scenario == expected);
    }

    void aHugeAttachmentIsUnpackedOnlyToTheLimit()
    {
        const QString path = m_folder.filePath("huge.pdf");
        {
            QPdfWriter writer(path);
            writer.addFileAttachment("huge", QByteArray(4 * maxScenarioBytes, ' ') + writeScenario(simple(), {}));
            QPainter(&writer).drawLine(0, 0, 100, 100);
        }
        VERIFY_CONTAINS(errorOf([&] { loadScenario(path); }), "limit of 10 MB");
        const QByteArray read =
            officeFormats().attachment(readFile(path, maxScenarioBytes), scenarioFormatName, 100'000).value_or("");
        QVERIFY(read.size() >= 100'000 && read.size() < 200'000);
    }

    void everyOutcomeReadsCorrectly_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QStringList>("parts");
        QTest::newRow("staying put") << "cloud.price_per_gpu_hour=1"
                                     << QStringList{"Stay on cloud", "Nothing new is signed for a term",
                                                    "$49.9k Saved by not moving"};
        QTest::newRow("nothing eligible")
            << "compliance=contract"
            << QStringList{"No resolution can be proposed", "$350k Present cost of staying put",
                           "fails only one is own, at $120k"};
        QTest::newRow("a dearer move") << "cloud.price_per_gpu_hour=1 compliance=contract lease.meets=contract"
                                       << QStringList{"$70.1k More than today",
                                                      "Staying put fails our requirements (Compliance).",
                                                      "Never Payback", "No other plan meets the requirements."};
        QTest::newRow("a move to spot") << "own.ruled_out=no lease.ruled_out=no spot.setup_cost=5k"
                                        << QStringList{"$5.00k Committed", "in the first 12 months"};
        QTest::newRow("markup") << "title=<b>R&D</b> own.name=<i>=1+1" << QStringList{"<b>R&D</b>", "“<i>=1+1”"};
        QTest::newRow("other scripts") << "title=計算資源の調達 own.name=Сервер-8 lease.name=Σύννεφο"
                                       << QStringList{"計算資源の調達", "Сервер-8", "Σύννεφο"};
    }

    void everyOutcomeReadsCorrectly()
    {
        QFETCH(QString, settings);
        QFETCH(QStringList, parts);
        const QString text = pdfText(exported(simple(settings)), 1);
        for (const QString& part : parts)
            VERIFY_CONTAINS(text, part);
    }

    void sixtyFourLongNamesFit()
    {
        Scenario scenario = simple();
        scenario.report.note = QString("A long note. ").repeated(150);
        while (scenario.options.size() < maxOptions) {
            Option offer = scenario.options[Lease];
            offer.id = "offer" + QString::number(scenario.options.size());
            offer.name = offer.id + QString(" with a very long name").repeated(6);
            scenario.options << offer;
        }
        scenario.uncertainty = {{"w.growth", Distribution::Uniform, 0, 0.1}};
        const QString path = exported(scenario, {"--sections", "options,assumptions"});
        QCOMPARE(pdfText(path, 1).count("A long note."), 150);
        const QStringList pages = runTool("pdftotext", {"-raw", path, "-"}).out.split('\f', Qt::SkipEmptyParts);
        for (int page = 1; page < countOf(pages); ++page) {
            const QString text = pages[page].simplified();
            QVERIFY(text.contains(QString("Page %1 of %2").arg(page + 1).arg(pages.size())));
            QVERIFY2(text.contains("Option GPUs") || text.contains("Why it differs") || text.contains("Input Shape") ||
                         text.contains("Input Value Source Date"),
                     qPrintable(text.left(200)));
            // No heading is the last line above the footer.
            QVERIFY2(!pages[page].contains(
                         QRegularExpression("\\n(Option: .*|\\d (The alternatives|Appendix.*))\\n.*\\n?Page \\d+ of")),
                     qPrintable(text.right(200)));
        }
        QCOMPARE(pdfText(path).count("offer63 with"), 2);
    }

    void onePageIsOnePage() { VERIFY_CONTAINS(pdfText(exported(simple(), {"--one-page"})), "Page 1 of 1"); }

    void aFailedExportLeavesTheOldFile()
    {
        Scenario scenario = quick(simple());
        const QByteArray before = readFile(exported(scenario), maxScenarioBytes);
        scenario.report.logo = "\x89PNG and nothing more";
        saveScenario(m_folder.filePath("broken.rackoner"), scenario, {});
        const Run failed =
            run({"export", m_folder.filePath("broken.rackoner"), "--output", m_folder.filePath("report.pdf")});
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.err, "The logo cannot be read");
        QCOMPARE(readFile(m_folder.filePath("report.pdf"), maxScenarioBytes), before);
        QCOMPARE(run({"export", casePath("one-node"), "--output", m_folder.filePath("none/a.csv")}).status, 1);
        QCOMPARE(run({"export", casePath("one-node"), "--output", "report.doc"}).status, 2);
    }

    void simulateWritesJsonAndSamples()
    {
        const QString file = dataPath("fixtures/version-1-what-ifs.rackoner");
        const QString samples = m_folder.filePath("samples.csv");
        const Run one =
            run({"simulate", file, "--json", "--trials", "2k", "--seed", "4", "--threads", "1", "--samples", samples});
        QCOMPARE(one.json()["trials"], 2000);
        QCOMPARE(run({"simulate", file, "--json", "--trials", "2000", "--seed", "4", "--threads", "3"}).out, one.out);
        const QStringList rows =
            QString::fromUtf8(readFile(samples, maxScenarioBytes)).split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(rows.front(), "trial,cloud.price_per_gpu_hour,spend,cloud,lease,winner");
        QCOMPARE(one.json()["options"][1]["win_probability"].toDouble(),
                 countOf(rows.filter(QRegularExpression(",lease$"))) / 2000.0);
        // A year's spend at $5, repriced.
        const QStringList first = rows[1].split(',');
        COMPARE_NEAR(first[3].toDouble(), 12 * first[2].toDouble() * first[1].toDouble() / 5, 0.01);

        const Run plain = run({"simulate", casePath("one-node"), "--json"});
        VERIFY_CONTAINS(plain.err, "no “uncertainty”");
        QCOMPARE(plain.json()["trials"], 100'000);
        COMPARE_MONEY(plain.json()["options"][1]["p90"].toDouble(), 192'000);
        VERIFY_CONTAINS(run({"simulate", casePath("one-node"), "--offered", "--trials", "500"}).out,
                        "is assumed, and not measured");
        VERIFY_CONTAINS(
            run({"simulate", casePath("one-node"), "--set", "finance.demand_uncertainty=25%", "--trials", "500"}).out,
            "is assumed, and not measured");
        QCOMPARE(run({"simulate", file, "--trials", "0"}).status, 2);
        const QString own = m_folder.filePath("own.rackoner");
        saveScenario(own, simple(), {});
        QCOMPARE(run({"simulate", own, "--samples", own}).status, 2);
        QVERIFY(loadScenario(own).scenario == asSaved(simple()));
    }

private:
    static Scenario quick(Scenario scenario)
    {
        scenario.report.onePage = true;
        return scenario;
    }

    QString exported(const Scenario& scenario, const QStringList& options = {})
    {
        const QString source = m_folder.filePath("scenario.rackoner");
        QString path = m_folder.filePath("report.pdf");
        saveScenario(source, scenario, {});
        if (const Run done = run(QStringList{"export", source, "--output", path} + options);
            done.status != 0 || !done.err.isEmpty())
            QTest::qFail(qPrintable(done.err), __FILE__, __LINE__);
        return path;
    }

    QTemporaryDir m_folder;
};

RACKONER_SUITE(ReportTest)
#include "report_test.moc"
