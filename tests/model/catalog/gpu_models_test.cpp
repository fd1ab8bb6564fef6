#include "model/catalog/catalog_options.h"
#include "model/catalog/work_speeds.h"
#include "model/decision/evaluation.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/gpu_speeds.h"
#include "model/start/follow_up.h"
#include "model/start/starter.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// As the window enters it.
Scenario typedInto(const Scenario& before, const QString& key, const QString& text)
{
    Scenario scenario = before;
    applyOverrides(scenario, {{key, text}}, {}, followUpWith(shippedCatalog(), LeftOut::IsFilled));
    markEntered(scenario, before, QDate(2026, 12, 1));
    return scenario;
}

Option optionOf(const Scenario& scenario, const QString& id)
{
    return scenario.options.at(scenario.findOption(id).value_or(-1));
}

} // namespace

class GpuModelsTest : public QObject {
    Q_OBJECT

private slots:
    void aModelBringsItsFigures()
    {
        const Scenario scenario = typedInto(fromTemplate("startup"), "own.gpu", "B300");
        const Option own = optionOf(scenario, "own");
        // The catalog's B300, with 5% for bare metal.
        QCOMPARE((QList{own.nodeKw, own.gpuMemoryGb.value_or(0), own.speed, own.nodePrice}),
                 (QList<double>{14.5, 288, 2.389, 461'568}));
        const Option back = optionOf(typedInto(scenario, "own.gpu", "h100"), "own");
        QCOMPARE((QList{back.nodeKw, back.gpuMemoryGb.value_or(0), back.speed}), (QList<double>{10.2, 80, 1.05}));
    }

    void whatWasTypedStays()
    {
        const Scenario typed = typedInto(typedInto(fromTemplate("startup"), "own.node_kw", "12"), "own.speed", "3");
        const Option own = optionOf(typedInto(typed, "own.gpu", "B300"), "own");
        QCOMPARE((QList{own.nodeKw, own.speed, own.gpuMemoryGb.value_or(0)}), (QList<double>{12, 3, 288}));
    }

    void aScriptsOwnFileGetsNothingThatItLeftOut()
    {
        Scenario scenario = simple("cloud.gpu=H100 own.gpu=H100");
        applyOverrides(scenario, {{"own.gpu", "B300"}, {"own.provider", "AWS"}}, {}, followUpWith(shippedCatalog()));
        QVERIFY(scenario == simple("cloud.gpu=H100 own.gpu=B300 own.provider=AWS"));
    }

    void anUnknownModelMarksWhatItKeeps()
    {
        const Option own = optionOf(typedInto(fromTemplate("startup"), "own.gpu", "Z9"), "own");
        QCOMPARE(own.sources["node_kw"].text, "That of another GPU model");
    }

    void aProviderBringsItsFeesAndTakesTheLastOnesAway()
    {
        QCOMPARE(optionOf(typedInto(fromTemplate("startup"), "cloud.provider", "Google Cloud"), "cloud").supportMinimum,
                 15'000);
        const Option other = optionOf(typedInto(fromTemplate("startup"), "cloud.provider", "Acme"), "cloud");
        QCOMPARE((QList{other.supportMinimum, other.supportRate, other.storagePerTbMonth}), (QList<double>{0, 0, 200}));
    }

    void aLeaseThatBecomesAPurchasePaysForPower()
    {
        const Option bought =
            optionOf(typedInto(with(fromTemplate("startup"), "lease.node_price=250k"), "lease.kind", "owned"), "lease");
        QCOMPARE((QList{bought.nodeKw, bought.powerPerKwh, bought.resaleDecline}), (QList<double>{10.2, 0.1, 0.4}));
    }

    void aSpeedIsTypedAsPeopleKnowIt()
    {
        Scenario scenario = simple("cloud.gpu=L40S cloud.speed=0.4 spot.gpu=H100 lease.gpu=B200 lease.speed=2.5");
        setSpeedAgainst(scenario, 0, "B200", "H100", 1.6);
        setSpeedAgainst(scenario, 0, "L40S", "H100", 0.25);
        COMPARE_NEAR(Forecast(scenario).speed(Lease, 0), 1.6 / 0.25, 1e-6);

        suggestSpeeds(scenario, 0, Benchmark::LanguageServing);
        COMPARE_NEAR(speedAgainst(scenario, 0, "B200", "L40S"), 3.25 / 0.28, 1e-6);
        Scenario unknown = simple();
        VERIFY_CONTAINS(errorOf([&] { suggestSpeeds(unknown, 0, Benchmark::Images); }), "no published results");
    }

    void aNewWorkloadSurvivesASixWeekRun()
    {
        Scenario scenario = fromTemplate("startup");
        const int added = addAssumedWork(scenario, NewWork::Campaign);
        scenario.workloads[added].runHours = 1008;
        scenario.workloads[added].averageGpus = scenario.workloads[added].jobGpus = 256;
        const Evaluation evaluation = evaluate(scenario);
        QVERIFY(evaluation.verdict.winner);
        QVERIFY(evaluation.options[evaluation.today].goodput[added] > 0.9);
    }
};

RACKONER_SUITE(GpuModelsTest)

#include "gpu_models_test.moc"
