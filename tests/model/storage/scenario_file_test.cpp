#include "model/base/files.h"
#include "model/text/verdict_text.h"
#include "tests/fuzz/targets.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace rackoner;
using namespace rackoner::test;

namespace {

QString minimal()
{
    return R"({"format": "rackoner-scenario", "version": 1, "today": "cloud",
"finance": {"horizon_months": 12},
"workloads": [{"id": "w", "average_gpus": 8, "utilization": 1}],
"options": [{"id": "cloud", "kind": "on_demand", "price_per_gpu_hour": 5},
{"id": "lease", "kind": "leased", "price_per_gpu_hour": 2, "term_months": 12}]})";
}

} // namespace

class ScenarioFileTest : public QObject {
    Q_OBJECT

private slots:
    void everyReleasedVersionOpensWhole()
    {
        const LoadedScenario loaded = loadScenario(dataPath("fixtures/version-1.rackoner"));
        QCOMPARE(loaded.warnings, QStringList());
        QCOMPARE(loaded.verdict.value_or(StoredVerdict()).presentCost, 3'168'396.47);
        // It has the inputs of the opening case.
        const Evaluation opening = evaluate(loadCase("opening"));
        for (int o = 0; o < countOf(opening.options); ++o)
            COMPARE_MONEY(evaluate(loaded.scenario).options[o].presentCost, opening.options[o].presentCost);
    }

    void aFileWithEverythingOpensWhole()
    {
        const LoadedScenario loaded = loadScenario(dataPath("fixtures/version-1-everything.rackoner"));
        const Scenario& scenario = loaded.scenario;
        QCOMPARE(loaded.warnings, QStringList());
        QCOMPARE(loaded.verdict.value_or(StoredVerdict()).presentCost, 3'790'508.51);
        QVERIFY(scenario.workloads[0].usesMeasuredCurve() && scenario.options[4].hasMigrationPlan &&
                !scenario.report.logo.isEmpty());
        QVERIFY(scenario.pins.size() == 1 && scenario.stresses.size() == 1 && scenario.uncertainty.size() == 2 &&
                scenario.checklist.size() == 2);
        QCOMPARE(scenario.report.language, Language::English);
    }

    void encodingsGiveTheSameScenario()
    {
        const QString text = minimal().replace("\"today\"", "\"title\": \"Größe 規模\", \"today\"");
        const Scenario clean = readScenario(text.toUtf8()).scenario;
        QCOMPARE(clean.title, "Größe 規模");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
            QVERIFY(readScenario(encoder(QString(text).replace("\n", "\r\n"))).scenario == clean);
        }
        VERIFY_CONTAINS(errorOf([&] { readScenario(text.toLatin1()); }), "Save it as UTF-8");
    }

    void badFiles_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QString& from, const QString& to, const char* message) {
            QTest::newRow(name) << QString(from).replace(u'\'', u'"') << QString(to).replace(u'\'', u'"') << message;
        };
        row("empty", minimal(), " \n", "empty");
        row("not a scenario", minimal(), "[1]", "not a scenario file");
        row("broken", "'horizon_months': 12}", "'horizon_months': 12,}", "line 2, column 34");
        row("broken by the line before", "'horizon_months': 12}",
            "'horizon_months': 12,\n                            }", R"("horizon_months": 12, })");
        row("cut off", "12}]}", "12", "ends too early, at line 5");
        row("newer", "'version': 1", "'version': 3", "version is 3, but this Rackoner reads versions up to 2");
        row("no version", "'version': 1,", "", "version must be");
        row("wrong type", "'utilization': 1", "'utilization': '65%'",
            "w.utilization cannot be \"65%\". It must be a number from 0.01 to 1.");
        row("out of range", "'horizon_months': 12", "'horizon_months': 121",
            "finance.horizon_months cannot be 121. It must be a whole number from 1 to 120.");
        row("not whole", "'term_months': 12", "'term_months': 1.5", "lease.term_months cannot be 1.5");
        row("too large to hold", "'term_months': 12", "'term_months': 1e999", "line 5");
        row("null", "'utilization': 1", "'utilization': null", "cannot be null");
        row("unknown choice", "'leased'", "'rented'", "on_demand, spot, committed, leased, owned");
        row("no kind", "'kind': 'leased',", "", "lease.kind is required");
        row("no id", "'id': 'w',", "", "workloads[0].id is required");
        row("misspelt", "'term_months'", "'term_month'",
            "lease.term_month is not a known key. It looks like term_months, which would then be 12 months.");
        row("repeated key", "'utilization': 1", "'utilization': 1, 'utilization': 0.5", "“utilization” stands twice");
        row("repeated id", "'id': 'w'", "'id': 'lease'", "“lease” is used twice");
        row("reserved id", "'id': 'w'", "'id': 'team'", "reserved");
        row("dotted id", "'id': 'w'", "'id': 'a.b'", "dot");
        row("dangling today", "'today': 'cloud'", "'today': 'aws'",
            "today is “aws”, but must be the id of an option: cloud, lease.");
        row("dedicated overflow", "'leased'", "'leased', 'overflow': 'lease'", "lease.overflow");
        row("dangling serves", "'leased'", "'leased', 'serves': ['x']", "lease.serves lists “x”");
        row("empty serves", "'leased'", "'leased', 'serves': []", "lease.serves is empty");
        row("review", "'leased'", "'leased', 'review_months': 5", "must divide term_months");
        row("part of a node", "'leased'", "'leased', 'capacity_gpus': 12", "such as 16");
        row("no yardstick", "'on_demand'", "'spot'", "at least one option of kind on_demand");
        row("section", "{'horizon_months': 12}", "12", "finance must be an object");
        row("peak", "'average_gpus': 8", "'average_gpus': 1000001", "The limit is 1,000,000");
        row("options", "'options': [", "'options': [" + QString("{},").repeated(63),
            "from 1 to 64 options, but lists 65");
        row("workloads", "'workloads': [", "'workloads': [" + QString("{},").repeated(32),
            "from 1 to 32 workloads, but lists 33");
        row("size", "'today'", QString(maxScenarioBytes, u' ') + "'today'", "limit of 10 MB");
        row("depth", "'today'", "'x': " + QString(100'000, u'[') + "'today'", "nested");
    }

    void badFiles()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, message);
        QVERIFY(minimal().contains(from));
        const QString path = m_folder.filePath("bad.rackoner");
        writeFile(path, minimal().replace(from, to).toUtf8());
        const QString error = errorOf([&] { loadScenario(path); });
        VERIFY_CONTAINS(error, message);
        VERIFY_CONTAINS(error, "bad.rackoner");
    }

    void keysThatChangeNothingWarnAndSurvive()
    {
        const QString text =
            minimal()
                .replace(R"("utilization": 1)",
                         R"("utilization": 1, "burstiness": 0.4, "burstyness": {"a": [1, 2.5, null]})")
                .replace(R"("on_demand")", R"("on_demand", "term_months": "soon", "prepay_share": 0.5)")
                .replace(R"("today")", R"("owner": "R&D", "today")");
        const ReadScenario read = readScenario(text.toUtf8());
        QCOMPARE(read.warnings.size(), 4);
        VERIFY_CONTAINS(read.warnings.join(u'\n'),
                        "w.burstyness is not a known key, and changes nothing. Did you mean burstiness?");
        VERIFY_CONTAINS(read.warnings.join(u'\n'), "cloud.term_months does not apply to an option of kind on_demand");
        const QString saved = QString::fromUtf8(writeScenario(read.scenario, {})).simplified();
        for (const char* kept :
             {R"("burstyness": { "a": [ 1, 2.5, null ] })", R"("term_months": "soon")", R"("owner": "R&D")"})
            VERIFY_CONTAINS(saved, kept);
        QVERIFY(readScenario(saved.toUtf8()).scenario == asSaved(read.scenario));
    }

    void mangledFilesAreReadOrRefused()
    {
        QRandomGenerator random(8);
        for (const QFileInfo& file : QDir(dataPath("fixtures")).entryInfoList({"*.rackoner"})) {
            const QByteArray clean = readFile(file.filePath(), maxScenarioBytes);
            for (int i = 0; i < 200; ++i) {
                const QByteArray bytes = mangled(clean, random);
                QVERIFY2(fuzzScenarios(bytes).isEmpty(), bytes.toPercentEncoding().constData());
            }
        }
    }

    void theAppWritesEveryValueThatApplies()
    {
        const QString text = QString::fromUtf8(writeScenario(simple(), {}));
        QVERIFY(text.startsWith("{\n  \"format\": \"rackoner-scenario\",\n  \"version\": 2,\n"));
        QCOMPARE(text.count("\"blast_gpus\": 8,"), 4);
        QCOMPARE(text.count("\"prepay_share\""), 1);
        QCOMPARE(text.count("\"availability\""), 2);
    }

    void aChangedVerdictIsNoticed()
    {
        const StoredVerdict stored = StoredVerdict::of(evaluate(simple()));
        QVERIFY(!stored.matches(evaluate(simple("own.node_price=120001"))));
        VERIFY_CONTAINS(changedVerdictMessage(stored, evaluate(simple("own.node_price=1e6"))),
                        "Now: lease · 8 GPUs · $140,160");
    }

    void unreadableFilesAreNamed()
    {
        VERIFY_CONTAINS(errorOf([&] { loadScenario(m_folder.filePath("absent.rackoner")); }),
                        "absent.rackoner: The file cannot be read");
        VERIFY_CONTAINS(errorOf([&] { loadScenario(m_folder.path()); }), "folder");
        VERIFY_CONTAINS(errorOf([&] { saveScenario(m_folder.filePath("no/such.rackoner"), simple(), {}); }),
                        "Nothing was saved");
    }

private:
    QTemporaryDir m_folder;
};

RACKONER_SUITE(ScenarioFileTest)
#include "scenario_file_test.moc"
