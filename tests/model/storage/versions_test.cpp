#include "model/decision/evaluation.h"
#include "model/storage/scenario_file.h"
#include "model/storage/stored_verdict.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// A file of version 1 with these keys in its scenario, its workload, its cloud and its lease.
ReadScenario versionOne(const char* top, const char* work, const char* cloud, const char* lease)
{
    return readScenario(
        QString(R"({"format": "rackoner-scenario", "version": 1, "today": "cloud", %1 "finance": {"horizon_months": 12},
        "workloads": [{%2 "id": "w", "average_gpus": 8, "utilization": 1}],
        "options": [{%3 "id": "cloud", "kind": "on_demand", "price_per_gpu_hour": 5},
                    {%4 "id": "lease", "kind": "leased", "price_per_gpu_hour": 2, "term_months": 12}]})")
            .arg(top, work, cloud, lease)
            .toUtf8());
}

} // namespace

class VersionsTest : public QObject {
    Q_OBJECT

private slots:
    void versionOnesLeftOutValuesAreWrittenDown()
    {
        const Scenario scenario = versionOne(R"("report": {"first_month": "2027-03"},)", "", "", "").scenario;
        QCOMPARE(scenario.firstMonth, QDate(2027, 3, 1));
        QVERIFY(scenario.workloads[0].runsOn.isEmpty());

        const QJsonDocument saved = QJsonDocument::fromJson(writeScenario(scenario, {}));
        QCOMPARE(saved["version"], 2);
        QCOMPARE(saved["first_month"], "2027-03");
        QCOMPARE(saved["workloads"][0]["runs_on"], "cloud");
        const QJsonValue lease = saved["options"][1];
        QCOMPARE(lease["overflow"], QJsonArray());
        QCOMPARE(lease["serves"], QJsonArray{"w"});
        QCOMPARE(lease["signature_month"], 0);
    }

    void whatVersionOneIgnoredStillChangesNothing()
    {
        const ReadScenario read =
            versionOne(R"("first_month": "soon",)", R"("periods": [{"from_month": 1, "weeks": 2}],)",
                       R"("serves": ["nothing"],)", R"("min_gpus": 64, "ramp": "slow",)");
        COMPARE_MONEY(evaluate(read.scenario).options[1].presentCost, 12 * 11'680);
        QCOMPARE(read.warnings.filter("is kept as _").size(), 5);
        VERIFY_CONTAINS(writeScenario(read.scenario, {}), R"("_ramp": "slow")");
    }

    void setLeavesAKeyOpenOrSaysNone()
    {
        const Scenario typed = simple("lease.overflow=spot,cloud lease.serves=w lease.signature_month=2");
        QCOMPARE(typed.options[Lease].overflow, (QStringList{"spot", "cloud"}));
        QCOMPARE(with(typed, "lease.overflow=none").options[Lease].overflow, QStringList());
        const Option open =
            with(typed, "lease.overflow=auto lease.serves=auto lease.signature_month=auto").options.at(Lease);
        QVERIFY(!open.overflow && !open.serves && !open.signatureMonth);
    }

    void versionTwoOpensWhole()
    {
        const LoadedScenario loaded = loadScenario(dataPath("fixtures/version-2.rackoner"));
        QCOMPARE(loaded.warnings, QStringList());
        const Scenario& scenario = loaded.scenario;
        QCOMPARE(scenario.today, (QStringList{"commit", "a100", "cloud", "google"}));
        QCOMPARE(scenario.firstMonth, QDate(2027, 1, 1));
        QCOMPARE(scenario.finance.invoiceTotal, 520'000);
        QVERIFY(scenario.workloads[1].periods == (RunPeriods{{3, 6}, {9, 6}}));
        QCOMPARE(scenario.workloads[2].monthlyFactors.size(), 13);
        QCOMPARE(scenario.workloads[2].speedOn("B200"), 0.67);
        QVERIFY(scenario.options[4].ramp == (Tiers{{0, 0.5}, {3, 1}}));
        QVERIFY(scenario.options[5].priceSteps == (Tiers{{12, 0.9}, {24, 0.81}}));
        QCOMPARE(scenario.options[6].extraCosts.size(), 3);
    }
};

RACKONER_SUITE(VersionsTest)

#include "versions_test.moc"
