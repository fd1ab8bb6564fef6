#include "model/base/files.h"
#include "tests/support/programs.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace rackoner;
using namespace rackoner::test;

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void theLanguageIsEnglishUnlessAskedFor()
    {
        const QStringList arguments{"evaluate", casePath("opening")};
        VERIFY_CONTAINS(run(arguments, "de_DE.UTF-8").out, "Verdict");
        VERIFY_CONTAINS(run(arguments + QStringList{"--language", "de"}).out, "Empfehlung");
        QCOMPARE(run(arguments + QStringList{"--json", "--language=ja"}, "fr_FR.UTF-8").out,
                 run(arguments + QStringList("--json")).out);
        QCOMPARE(run(arguments + QStringList{"--language", "tlh"}).status, 2);
    }

    void theManPageHasEverySubcommand()
    {
        const QString page = QString::fromUtf8(readFile(dataPath("../packaging/linux/rackoner.1.in"), 100'000));
        int found = 0;
        for (const auto& name : QRegularExpression("rackoner (\\w+) …").globalMatch(run({"--help"}).out)) {
            VERIFY_CONTAINS(page, name.captured(1) + " \" ");
            ++found;
        }
        QVERIFY(found >= 8);
    }

    void helpAndVersionNeedNoDisplay()
    {
        const Run help = run({"--help"});
        QCOMPARE(help.status, 0);
        VERIFY_CONTAINS(help.out, "rackoner crossover");
        VERIFY_CONTAINS(run({"crossover", "--help"}).out, "--between A B");
        QCOMPARE(run({"--version"}).out, "rackoner " RACKONER_VERSION "\n");
    }

    void evaluatePrintsATable()
    {
        const Run table = run({"evaluate", casePath("hospital")});
        QCOMPARE(table.status, 0);
        QCOMPARE(table.err, "");
        VERIFY_CONTAINS(table.out, "Verdict: Lease 16 GPUs (lease) for 12 months from ");
        VERIFY_CONTAINS(table.out, "$2,326,217");
        VERIFY_CONTAINS(table.out, "own is excluded. It takes 2 engineers, and the limit is 1 engineer.");
    }

    void evaluatePrintsJson()
    {
        const QJsonObject json =
            run({"evaluate", casePath("one-node"), "--json", "--set", "spend=$65.7k", "--set=utilization=100%"}).json();
        QCOMPARE(json["verdict"]["option"], "lease");
        COMPARE_MONEY(json["demand"]["monthly_spend"].toDouble(), 65'700);
        QCOMPARE(json["demand"]["peak_gpus"].toDouble(), 8);
        QCOMPARE(json["matrix"]["rows"][0]["lean"], "bare_metal");
        QCOMPARE(json["options"][1]["cash"].toArray().size(), 13);
        COMPARE_MONEY(json["options"][1]["lines"]["gpus"].toDouble(), 192'000);
    }

    void jsonIsTheSameInEveryLocale()
    {
        const QStringList arguments{"evaluate", casePath("goodput"), "--json", "--set", "hot.price_per_gpu_hour=4.125"};
        QCOMPARE(run(arguments, "de_DE.UTF-8").out, run(arguments).out);
    }

    void noVerdictIsNull()
    {
        const Run none = run({"evaluate", casePath("one-node"), "--json", "--set", "compliance=own_premises"});
        QCOMPARE(none.status, 0);
        QVERIFY(none.json()["verdict"].toObject()["option"].isNull());
        QVERIFY(none.json()["verdict"].toObject()["grade"].isNull());
    }

    void crossover()
    {
        const QStringList arguments{"crossover", "--between",   "cloud",  "lease", casePath("one-node"),
                                    "--over",    "utilization", "--hold", "peak"};
        const QJsonArray found = run(arguments + QStringList{"--json"}).json()["crossovers"].toArray();
        QCOMPARE(found.size(), 1);
        COMPARE_NEAR(found[0]["at"].toDouble(), 16'000.0 / 65'700, 1e-9);
        QCOMPARE(found[0]["cheaper_above"], "lease");
        VERIFY_CONTAINS(run(arguments).out, "The peak stays the same");
        VERIFY_CONTAINS(run(arguments + QStringList{"--from", "30%", "--to", "0.9"}).out, "do not cross");
    }

    void warningsGoToStandardError()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("plan.rackoner");
        writeFile(path, writeScenario(simple(), StoredVerdict::of(evaluate(simple("own.node_price=1e6"))))
                            .replace("\"pue\"", "\"peu\": 1, \"pue\""));
        const Run warned = run({"evaluate", path, "--json"});
        QCOMPARE(warned.status, 0);
        QCOMPARE(warned.json()["verdict"].toObject()["option"], "own");
        VERIFY_CONTAINS(warned.err, "Did you mean pue?");
        VERIFY_CONTAINS(warned.err, "The verdict differs from the one saved in the file.");
    }

    void newWritesATemplate()
    {
        const QJsonArray templates = run({"new", "--list", "--json"}).json()["templates"].toArray();
        QCOMPARE(templates.size(), 19);
        const QTemporaryDir folder;
        const QString path = folder.filePath("new.rackoner");
        QCOMPARE(run({"new", "startup", "--output", path}).status, 0);
        const Run evaluated = run({"evaluate", path, "--json"});
        QCOMPARE(evaluated.err, "");
        COMPARE_MONEY(evaluated.json()["demand"].toObject()["monthly_spend"].toDouble(), 55'000);
    }

    void newAsksTheGuidedStartsQuestions()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("ours.rackoner");
        QCOMPARE(run({"new", "guided", "--gpus", "40", "--price", "5", "--growth", "30%", "--output", path}).status, 0);
        const Scenario scenario = loadScenario(path).scenario;
        QCOMPARE(scenario.options[0].pricePerGpuHour, 5);
        QCOMPARE(scenario.workloads[0].averageGpus, 40);
        QCOMPARE(scenario.workloads[0].growth, 0.3);
        const Run refused = run({"new", "guided", "--months-left", "5", "--output", path});
        QVERIFY(refused.status != 0);
        VERIFY_CONTAINS(refused.err, "only together with committed-gpus");
    }

    void catalogList()
    {
        const QJsonArray prices =
            run({"catalog", "list", "--gpu", "H100", "--search", "lambda", "--json"}).json()["prices"].toArray();
        QCOMPARE(prices.size(), 1);
        QCOMPARE(prices[0]["price_per_gpu_hour"].toDouble(), 4.59);
        VERIFY_CONTAINS(run({"catalog", "list"}).out, "$250,142 / node");
    }

    void timingNamesTheBestMonth()
    {
        // The cloud costs $32,850 a month, and the lease $16,000.
        const QStringList command{"timing", casePath("one-node"), "--option", "lease",
                                  "--set",  "cloud.credits=1M",   "--set",    "cloud.credits_expire_months=3"};
        const QJsonObject json = run(command + QStringList("--json")).json();
        QCOMPARE(json["best_month"].toInt(), 3);
        COMPARE_MONEY(json["months"][3]["npv"].toDouble(), 9 * 16'000);
        COMPARE_MONEY(json["months"][1]["cost_of_waiting"].toDouble(), -16'000);
        VERIFY_CONTAINS(run(command).out, "waiting 3 months saves $48.0k");
    }

    void negotiateNamesTheWalkAwayPrice()
    {
        // The cloud costs $32,850 a month, and the lease has 8 GPUs for 730 hours.
        const QStringList command{"negotiate", casePath("one-node"), "--option", "lease"};
        const QJsonObject json = run(command + QStringList("--json")).json();
        COMPARE_NEAR(json["walk_away_price"].toDouble(), 32'850.0 / 5840, 1e-6);
        QCOMPARE(json["alternative"]["option"].toString(), "cloud");
        VERIFY_CONTAINS(run(command).out, "Walk away above $5.62 a GPU-hour.");
        VERIFY_CONTAINS(run({"negotiate", casePath("one-node")}).err, "--option");
    }

    void evaluateHasTheStackAndThePlan()
    {
        const QJsonValue lease =
            run({"evaluate", dataPath("fixtures/version-1-migration.rackoner"), "--json"}).json().value("options")[1];
        const QJsonObject stack = lease["stack"].toObject();
        QCOMPARE(stack.keys().join(' '),
                 "control_plane debugging goodput_loss gpus network other setup storage support");
        double sum = 0;
        for (const QJsonValue part : stack)
            sum += part.toDouble();
        COMPARE_MONEY(sum, lease["total"].toDouble());
        // Eight months of the licence, on eight GPUs.
        COMPARE_MONEY(stack["control_plane"].toDouble(), 8 * 5840 * 0.05);
        QCOMPARE(lease["move"]["plan"]["cutover_week"].toDouble(), 15);
    }

    void exitStatus_data()
    {
        QTest::addColumn<int>("status");
        for (const char* line :
             {"evaluate absent.rackoner", "new nothing --output x", "new startup --output no/such/folder",
              "catalog list --kind x", "timing FILE --option x", "evaluate FILE --set utilization=2",
              "evaluate FILE --set nothing=2", "evaluate FILE --workload x",
              "crossover FILE --between cloud x --over spend", "crossover FILE --between cloud lease --over x",
              "crossover FILE --between cloud lease --over spend --from 9k --to 2k"})
            QTest::newRow(line) << 1;
        for (const char* line : {"new startup", "catalog", "evalute FILE", "timing FILE", "evalute", "--json",
                                 "evaluate", "evaluate FILE FILE", "evaluate FILE --jsn", "evaluate FILE --set spend",
                                 "crossover FILE --between cloud --over spend", "crossover FILE --between cloud lease",
                                 "crossover FILE --between cloud lease --over spend --hold all", "FILE"})
            QTest::newRow(line) << 2;
    }

    void exitStatus()
    {
        QFETCH(const int, status);
        const Run failed =
            run(QString(QTest::currentDataTag()).split(u' ').replaceInStrings("FILE", casePath("one-node")));
        QCOMPARE(failed.status, status);
        QCOMPARE(failed.out, "");
        QVERIFY(failed.err.startsWith("rackoner: "));
    }

    void aFailedWriteIsAFailure()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This needs a device that is always full.");
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(program(), {"evaluate", casePath("one-node")});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
    }
};

RACKONER_SUITE(CommandsTest)
#include "commands_test.moc"
