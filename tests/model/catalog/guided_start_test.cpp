#include "model/analysis/risk/offered_ranges.h"
#include "model/analysis/risk/simulation.h"
#include "model/catalog/catalog_store.h"
#include "model/costs/migration/setup_cost.h"
#include "model/scenario/inputs/inputs.h"
#include "model/start/starter.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

Scenario answering(const QMap<QString, QString>& answers)
{
    return startScenario(parseAnswers([&](const QString& key) { return answers.value(key); }, shippedCatalog()),
                         shippedCatalog());
}

const Option& optionCalled(const Scenario& scenario, const QString& id)
{
    return scenario.options.at(scenario.findOption(id).value());
}

QStringList enteredKeys(const Scenario& scenario)
{
    QStringList keys;
    for (const Owner& owner : ownersIn(scenario)) {
        for (const Input& input : inputsOf(owner.section)) {
            if (const InputRef ref{&input, owner.index};
                ref.source(scenario).value_or(Source{Origin::Assumed}).origin == Origin::Entered)
                keys << ref.key(scenario);
        }
    }
    keys.sort();
    return keys;
}

} // namespace

class GuidedStartTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAnswersAreTheUsersOwn()
    {
        QCOMPARE(enteredKeys(answering({})), QStringList());
        QCOMPARE(enteredKeys(answering({{"price", "5"}, {"growth", "20%"}})),
                 (QStringList{"cloud.price_per_gpu_hour", "training.growth"}));
    }

    void allOptionsStartAlike()
    {
        const Scenario scenario = answering({{"compliance", "contract"}});
        QCOMPARE(scenario.finance.priceTrend, -0.1);
        QVERIFY(scenario.workloads[0].optimizeCheckpoints);
        QCOMPARE(optionCalled(scenario, "cheaper").availability, optionCalled(scenario, "cloud").availability);
        for (const Option& option : scenario.options) {
            QVERIFY2(!option.signatureMonth && !option.overflow && !option.serves, qPrintable(option.id));
            QCOMPARE(option.compliancePerMonth, scenario.options[0].compliancePerMonth);
        }
    }

    void aLargerMoveCostsMore()
    {
        const auto moveOf = [](const char* gpus) {
            const Scenario scenario = answering({{"gpus", gpus}});
            return setupCostOf<double>({&scenario}, scenario.findOption("cheaper").value());
        };
        // $5,000 and $250 a GPU, with the usual overrun of 50%.
        COMPARE_MONEY(moveOf("2"), 1.5 * (5000 + 2 * 250));
        COMPARE_MONEY(moveOf("435"), 1.5 * (5000 + 435 * 250));
        const Scenario scenario = answering({});
        QCOMPARE(optionCalled(scenario, "managed").gpusPerFte, optionCalled(scenario, "cloud").gpusPerFte);
    }

    void ownedHardwareKeepsTheRestOfItsLife()
    {
        const Scenario young = answering({{"owned-gpus", "64"}, {"age", "6"}});
        QCOMPARE(optionCalled(young, "keep").monthsLeft, 30);
        QVERIFY(young.team.hasFacility);
        QCOMPARE(answering({{"owned-gpus", "64"}, {"age", "0"}}).options.at(0).monthsLeft, 36);
        QCOMPARE(optionCalled(young, "keep").overflow, QStringList("cloud"));
        QCOMPARE(answering({{"owned-gpus", "64"}, {"age", "50"}}).options.at(0).monthsLeft, 12);
    }

    void aBillIncludesItsCommitment()
    {
        // All of the time, 16 GPUs at the commitment's price and 24 at $6.
        const double committed = optionCalled(answering({}), "commit").pricePerGpuHour;
        const Scenario scenario = answering({{"bill", QString::number(730 * (16 * committed + 24 * 6), 'f', 2)},
                                             {"price", "6"},
                                             {"utilization", "100%"},
                                             {"kind", "inference"},
                                             {"committed-gpus", "16"},
                                             {"months-left", "5"}});
        COMPARE_NEAR(scenario.workloads[0].averageGpus, 40, 1e-3);
        QCOMPARE(scenario.today, (QStringList{"committed", "cloud"}));
        QCOMPARE(optionCalled(scenario, "committed").monthsLeft, 5);
    }

    void ownPremisesPayNoColocation() { QCOMPARE(optionCalled(fromTemplate("defence"), "own").coloPerKwMonth, 0); }

    void everyTemplatesVerdictHoldsInTheSimulation()
    {
        for (const ScenarioTemplate& each : scenarioTemplates()) {
            const Scenario scenario = fromTemplate(each.id);
            QCOMPARE(enteredKeys(scenario), QStringList());
            const Simulation simulation =
                simulate(Trials(scenario, {rangesInUse(scenario), 2000})).value_or(Simulation());
            const double verdict = simulation.options.at(simulation.subject).cost.mean;
            for (const SimulatedOption& other : simulation.options)
                QVERIFY2(!other.eligible || verdict <= 1.01 * other.cost.mean,
                         qPrintable(QString("%1: %2 against %3").arg(each.id).arg(verdict).arg(other.cost.mean)));
        }
    }
};

RACKONER_SUITE(GuidedStartTest)

#include "guided_start_test.moc"
