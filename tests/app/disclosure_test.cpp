#include "model/base/files.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/pins.h"
#include "tests/support/programs.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// Every place that can hold a user's words has one of its own, which begins with "secret".
Scenario withSecrets()
{
    Scenario scenario = simple(
        "title=secrettitle about=secretabout spot.ruled_out=secretreason lease.catalog_id=secretrow lease.name=secretname "
        "lease.provider=secretprovider w.name=secretwork lease.discount=17% own.node_kw=10 own.pue=1.5 lease.link_cost=77777 "
        "cloud.term_months=177");
    setInput(scenario, resolveKey(scenario, "lease.id"), QString("secretid"));
    scenario.options[Lease].sources = {{"price_per_gpu_hour", {Origin::Published, "secretsource", "secretdate"}},
                                       {"name", {Origin::Entered, "secretofname"}},
                                       {"link_cost", {Origin::Entered, "secretofplan"}}};
    scenario.options[Own].interconnect = QString(200, u'.') + "secrettail";
    const auto unknown = [](const QString& key) { return KeptKeys{{key, "1"}}; };
    scenario.kept = unknown("secrettop");
    scenario.finance.kept = unknown("secretfinance");
    scenario.options[Own].kept = unknown("secretoption");
    Workload& work = scenario.workloads[0];
    work.measured = MeasuredCurve({{0.5, 0.6}, {0.5, 1}});
    work.measured.about = "secretlog";
    work.measured.kept = unknown("secretcurve");
    work.utilization = work.measured.utilization();
    work.burstiness = work.measured.burstiness();
    addPin(scenario, "secretpin");
    scenario.uncertainty = {{"w.growth", Distribution::Uniform, 0, 0.1, "secretgroup", false, unknown("secretrange")}};
    scenario.rangesSetAside = {{{"secretgone.speed", Distribution::Uniform, 1, 2}, 0}};
    scenario.stresses = {{"secretstress", 0.5, 0, {}, {{"secretleft.speed", 2}}, unknown("secretofstress")}};
    scenario.checklist = {{checklistItems().front().key, true, "secretnote", unknown("secretentry")}};
    scenario.report.title = "For the board";
    scenario.report.kept = unknown("secretreport");
    scenario.report.proposal = {
        .reason = "secretwhy", .sourceOfFunds = "secretfunds", .kept = unknown("secretproposal")};
    QImage logo(40, 20, QImage::Format_RGB32);
    logo.fill(Qt::blue);
    logo.setText("Comment", "secretlogo");
    QBuffer png(&scenario.report.logo);
    logo.save(&png, "PNG");
    return scenario;
}

QSet<QString> secretsIn(const QString& text)
{
    QSet<QString> found;
    for (const auto& match : QRegularExpression("secret[a-z]+").globalMatch(text))
        found << match.captured();
    return found;
}

QString sorted(const QSet<QString>& words)
{
    QStringList list = words.values();
    list.sort();
    return list.join(u' ');
}

} // namespace

class DisclosureTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { saveScenario(m_folder.filePath("plan.rackoner"), withSecrets(), {}); }

    void aPdfHoldsOnlyWhatItsPagesShow_data()
    {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("the full report") << QStringList{"--appendices", "all"};
        QTest::newRow("only the assumptions") << QStringList{"--sections", "assumptions"};
    }

    void aPdfHoldsOnlyWhatItsPagesShow()
    {
        QFETCH(const QStringList, flags);
        const QString path = exported("report.pdf", flags);
        const QString attached = pdfAttachment(path);
        QCOMPARE(sorted(secretsIn(attached) - secretsIn(pdfText(path))), "");
        QVERIFY(!attached.contains("77777") && !attached.contains(": 177"));
        const LoadedScenario reopened = loadScenario(path);
        QVERIFY(!reopened.scenario.report.logo.isEmpty() && !reopened.scenario.report.logo.contains("secret"));
        QVERIFY(reopened.scenario.workloads[0].usesMeasuredCurve());
        VERIFY_CONTAINS(pdfText(path), "The measured demand of secretwork");
        QCOMPARE(run({"evaluate", path, "--json"}).json()["options"],
                 run({"evaluate", m_folder.filePath("plan.rackoner"), "--json"}).json()["options"]);
    }

    void aReportWithoutTheAssumptionsHasNoAttachment()
    {
        for (const QStringList& flags :
             {QStringList(), QStringList("--one-page"), QStringList{"--sections", "options,stresses"}}) {
            const QString path = exported("short.pdf", flags);
            QCOMPARE(pdfAttachment(path), "");
            QVERIFY(!pdfText(path).contains("open it in Rackoner"));
        }
    }

    void theWholeFileGoesOnlyOnRequestAndIsListed()
    {
        const QString path = exported("whole.pdf", {"--one-page", "--attach-whole"});
        Scenario expected = asSaved(withSecrets());
        expected.report.onePage = true;
        QVERIFY(loadScenario(path).scenario == expected);
        for (const char* part :
             {"all prices", "secretabout", "secrettitle", "secretpin", "secretstress", "secretsource",
              "ruling out spot", "checklist", "do not count now", "secrettop", "secretentry"})
            VERIFY_CONTAINS(m_said, part);
    }

    void theWorkbookLeavesNotesOut()
    {
        QCOMPARE(sorted(secretsIn(workbookXml(exported("book.xlsx")))),
                 "secretdate secretid secretname secretprovider secrettitle secretwork");
        const QSet<QString> all = secretsIn(workbookXml(exported("book.xlsx", {"--with-notes"})));
        QVERIFY(all.contains("secretabout") && all.contains("secretreason") && all.contains("secretsource"));
        VERIFY_CONTAINS(m_said, "secretsource");
    }

    void theCopyForOutsidersHasNoPricesOrWordsOfTheUsers()
    {
        const QString path = exported("brief.pdf", {"--for-outsiders"});
        const QString text = pdfText(path);
        VERIFY_CONTAINS(text, "Our work takes 8 GPUs on average and 10 GPUs at peak.");
        QVERIFY(!text.contains(u'$') && !text.contains("secret") && !text.contains("considering"));
        QCOMPARE(pdfAttachment(path), "");
        QVERIFY(!runTool("pdfinfo", {path}).out.contains("secret") && !m_said.contains("Verdict"));
    }

    void outsidersSeeThePricesThatArePicked()
    {
        const QString text =
            pdfText(exported("brief.pdf", {"--for-outsiders", "--show", "own,secretid.price_per_gpu_hour"}));
        // A peak of 10 takes two nodes of 10 kW, and half as much again for cooling.
        for (const char* part : {"Price $2.00 / GPU-h", "First order 16 GPUs", "servers 20 kW", "cooling 30 kW"})
            VERIFY_CONTAINS(text, part);
        QCOMPARE(text.count(u'$'), 1);
        QVERIFY(!text.contains("17%") && !text.contains("secret"));

        const QStringList command{"export", casePath("one-node"), "--output"};
        const QString pdf = m_folder.filePath("wrong.pdf");
        VERIFY_CONTAINS(run(command + QStringList{pdf, "--for-outsiders", "--show", "lease.price"}).err,
                        "lease.price_per_gpu_hour");
        QCOMPARE(run(command + QStringList{pdf, "--show", "lease"}).status, 2);
        QCOMPARE(run(command + QStringList{m_folder.filePath("wrong.xlsx"), "--for-outsiders"}).status, 2);
    }

    void oddCharactersHarmNoExport()
    {
        const QString odd = QString::fromUtf16(u"a\uFFFE\uFFFF\u0001\u202E\u2067b");
        Scenario scenario = simple("own.name=_x0041_");
        scenario.title = scenario.about = scenario.options[Lease].name = scenario.report.note = odd;
        scenario.options[Lease].id = "id" + odd;
        scenario.options[Lease].sources["speed"] = {Origin::Entered, odd, odd};
        scenario.checklist = {{checklistItems().front().key, true, odd}};
        const QString file = m_folder.filePath("odd.rackoner");
        saveScenario(file, scenario, {});
        const QString book = m_folder.filePath("odd.xlsx");
        QCOMPARE(run({"export", file, "--output", book}).status, 0);
        const QString xml = workbookXml(book);
        VERIFY_CONTAINS(xml, "<t>_x005F_x0041_</t>");
        const QString report = m_folder.filePath("odd.pdf");
        QCOMPARE(run({"export", file, "--output", report, "--one-page"}).status, 0);
        VERIFY_CONTAINS(pdfText(report), "“a b” costs $140k, which is");
        QVERIFY(!(xml + run({"evaluate", file}).out).contains(QChar(0x202e)));
    }

private:
    QString exported(const QString& name, const QStringList& flags = {})
    {
        QString path = m_folder.filePath(name);
        const Run done = run(QStringList{"export", m_folder.filePath("plan.rackoner"), "--output", path} + flags);
        if (done.status != 0)
            QTest::qFail(qPrintable(done.err), __FILE__, __LINE__);
        m_said = done.out;
        return path;
    }

    QTemporaryDir m_folder;
    QString m_said;
};

RACKONER_SUITE(DisclosureTest)
#include "disclosure_test.moc"
