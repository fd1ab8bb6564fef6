#include "model/base/files.h"
#include "model/export/json/json_report.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace rackoner;
using namespace rackoner::test;

class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void matchesExpectedResults_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject all =
            QJsonDocument::fromJson(readFile(dataPath("cases/expected.json"), maxScenarioBytes)).object();
        QCOMPARE(all.size(), 13);
        for (const QString& name : all.keys())
            QTest::newRow(qPrintable(name)) << all[name].toObject();
    }

    void matchesExpectedResults()
    {
        QFETCH(const QJsonObject, expected);
        const LoadedScenario loaded = loadScenario(casePath(QTest::currentDataTag()));
        QCOMPARE(loaded.warnings, QStringList());
        const QJsonObject actual = evaluationJson(evaluate(loaded.scenario));
        QCOMPARE(actual["verdict"]["option"], expected["verdict"]["option"]);
        QCOMPARE(actual["verdict"]["grade"], expected["verdict"]["grade"]);

        const QJsonArray options = expected["options"].toArray();
        QCOMPARE(actual["options"].toArray().size(), options.size());
        for (qsizetype o = 0; o < options.size(); ++o) {
            const QJsonValue want = options[o];
            const QJsonValue got = actual["options"][o];
            for (const char* key : {"id", "eligible", "excluded_by", "capacity_gpus"})
                QCOMPARE(got[key], want[key]);
            for (const char* key : {"npv", "total", "upfront", "committed"})
                COMPARE_MONEY(got[key].toDouble(), want[key].toDouble());
            COMPARE_MONEY(got["cash"].toArray().last().toDouble(), want["last_column"].toDouble());
            COMPARE_NEAR(got["cost_per_useful_gpu_hour"].toDouble(), want["cost_per_useful_gpu_hour"].toDouble(), 1e-6);
            COMPARE_NEAR(got["payback_months"].toDouble(-1), want["payback_months"].toDouble(-1), 1e-6);
            for (const QString& workload : want["goodput"].toObject().keys())
                COMPARE_NEAR(got["goodput"][workload].toDouble(), want["goodput"][workload].toDouble(), 1e-6);
        }
    }

    void theExampleLeavesItsChoicesToTheSearch()
    {
        const Scenario example = exampleScenario();
        QCOMPARE(example.finance.priceTrend, -0.1);
        QVERIFY(example.workloads[0].optimizeCheckpoints);
        for (const Option& option : example.options)
            QVERIFY2(!option.overflow && !option.serves && !option.signatureMonth, qPrintable(option.id));
    }
};

RACKONER_SUITE(CasesTest)
#include "cases_test.moc"
