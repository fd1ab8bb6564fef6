#include "model/analysis/sensitivity/tornado.h"
#include "model/analysis/sensitivity/winner_map.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/pins.h"
#include "model/scenario/inputs/validation.h"
#include "model/scenario/inputs/what_if_validation.h"
#include "model/storage/scenario_file.h"
#include "model/text/comparison.h"
#include "model/text/stress_text.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// With more members, written in single quotes.
ReadScenario readWith(QByteArray members)
{
    return readScenario("{" + members.replace("'", "\"") + "," + writeScenario(simple(), {}).mid(1));
}

} // namespace

class WhatIfsTest : public QObject {
    Q_OBJECT

private slots:
    void theFixtureOpensWhole()
    {
        const LoadedScenario loaded = loadScenario(dataPath("fixtures/version-1-what-ifs.rackoner"));
        const Scenario& scenario = loaded.scenario;
        QCOMPARE(loaded.warnings, QStringList());
        QVERIFY(scenario.uncertainty.at(1) ==
                Uncertainty({"spend", Distribution::Lognormal, 20'000, 60'000, "market", true}));
        QVERIFY(scenario.stresses.at(0) == OwnStress({"A customer leaves", 0.5, 6, {{"cloud.price_per_gpu_hour", 4}}}));
        QCOMPARE(scenario.pins.at(0).state->workloads.at(0).averageGpus, 4);
        QCOMPARE(scenario.report.organization + scenario.report.date.toString(Qt::ISODate), "Example Ltd2027-01-31");
        QVERIFY(scenario.report.paper == Paper::Letter && !scenario.report.has(ReportSection::Matrix) &&
                scenario.report.fiscalYearStarts == 4);
        QVERIFY(readScenario(writeScenario(scenario, {})).scenario == asSaved(scenario));
    }

    void unknownKeysSurviveWithAWarning()
    {
        const ReadScenario read = readWith(
            "'uncertainty': [{'key': 'spend', 'distribution': 'Uniform', 'low': 1, 'high': 1e5, 'group': '', 'gruop': 'a'}], 'report': {'written_by_author': 'x'}");
        VERIFY_CONTAINS(read.warnings.join(' '),
                        "uncertainty[0].gruop is not a known key, and changes nothing. Did you mean group?");
        VERIFY_CONTAINS(read.warnings.join(' '), "Did you mean author?");
        VERIFY_CONTAINS(QString(writeScenario(read.scenario, {})), "\"gruop\": \"a\"");
    }

    void badEntriesAreRefused_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("message");
        const auto range = [](const char* key, const char* rest = "'distribution': 'uniform', 'low': 1, 'high': 2") {
            return "{'key': '" + QByteArray(key) + "', " + rest + "}";
        };
        const auto row = [](const QByteArray& ranges, const char* message) {
            QTest::newRow(message) << QByteArray("'uncertainty': [" + ranges + "]") << message;
        };
        for (const char* key : {"finance.horizon_months", "lease.term_months", "lease.review_months",
                                "lease.gpus_per_node", "lease.capacity_gpus"})
            row(range(key), QByteArray(key) + " is chosen at signature");
        row(range("lease.kind"), "lease.kind is not a number");
        row(range("leese.speed"), "Did you mean “lease”?");
        row(range("utilization") + "," + range("w.utilization"), "w.utilization stands twice");
        row(range("spend", "'distribution': 'normal', 'low': 1, 'high': 2"), "one of: uniform, triangular, lognormal");
        row(range("spend", "'distribution': 'uniform', 'low': 3, 'high': 2"), "low must not be above high");
        row(range("spend", "'distribution': 'lognormal', 'low': 0, 'high': 2"), "its low must be above 0");
        row(range("spend", "'distribution': 'uniform', 'low': '1', 'high': 2"), "uncertainty[0].low cannot be");
        row(range("spend", "'distribution': 'uniform', 'low': 1"), "uncertainty[0].high is required");
        QTest::newRow("no list") << QByteArray("'uncertainty': {}") << "must be a list";
        QTest::newRow("stress") << QByteArray("'stresses': [{'name': 'a', 'set': {'w.utilization': 2}}]")
                                << "a: w.utilization cannot be 2";
        QTest::newRow("pin") << QByteArray("'pins': [{'name': 'a', 'scenario': {}}]")
                             << "pins[0].scenario: workloads is required";
        QTest::newRow("date") << QByteArray("'report': {'date': '1/2/2027'}") << "like 2027-01-31";
        QTest::newRow("logo") << QByteArray("'report': {'logo': 'aGVsbG8='}") << "must be a PNG";
    }

    void badEntriesAreRefused()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { readWith(json); }), message);
    }

    void keysFollowTheirOwner()
    {
        Scenario scenario = simple();
        scenario.uncertainty = {{"lease.speed", Distribution::Uniform, 2, 3},
                                {"cloud.node_kw", Distribution::Uniform, 1, 2}};
        scenario.stresses = {{"Slow", 1, 0, {{"lease.speed", 0.5}}}};
        QCOMPARE(whatIfWarnings(scenario).value(0), "lease · Speed is 1×, which is outside its range of 2× to 3×.");
        VERIFY_CONTAINS(whatIfWarnings(scenario).value(1), "does not apply");
        setInput(scenario, {&inputOf<&Option::id>(), Lease}, QString("metal"));
        QCOMPARE(scenario.uncertainty[0].key + scenario.stresses[0].settings[0].key, "metal.speedmetal.speed");
        remove(scenario, {Section::Option, Lease});
        QVERIFY(scenario.uncertainty.size() == 1 && scenario.stresses[0].settings.isEmpty());
    }

    void aPinKeepsTheInputsAlone()
    {
        Scenario scenario = simple();
        addPin(scenario, suggestedPinName(scenario));
        scenario = with(scenario, "utilization=50% title=Later");
        QVERIFY(!currentPin(scenario));
        addPin(scenario, suggestedPinName(scenario));
        addPin(scenario, "Base case");
        QCOMPARE(scenario.pins[1].name + scenario.pins[2].name, "Utilization: 50%Base case (2)");
        switchToPin(scenario, Pin(scenario.pins[0]));
        QVERIFY(currentPin(scenario) == 0 && scenario.title == "Later" && scenario.pins.size() == 3);
        while (scenario.pins.size() < maxPins)
            addPin(scenario, "More");
        VERIFY_CONTAINS(errorOf([&] { addPin(scenario, "More"); }), "Remove one first");
    }

    void ownStressesKeepTheTrancheSigned()
    {
        // A quarter of the demand after month 4, at $3.50, is 122,640 on the cloud, while the lease stays.
        Scenario scenario = simple("own.ruled_out=no spot.ruled_out=no");
        scenario.stresses = {{"Collapse", 0.25, 4, {{"cloud.price_per_gpu_hour", 3.5}}}};
        const std::vector<StressedCosts> stresses = underAllStresses(scenario);
        COMPARE_MONEY(stresses.back().options[Cloud].presentCost, 3.5 * (4 * 5840 + 8 * 1460));
        COMPARE_MONEY(stresses.back().options[Lease].presentCost, 140'160);
        const TextTable table = stressTable(evaluate(scenario), stresses);
        QCOMPARE(table.columns.back().heading, "Collapse");
        QCOMPARE(table.rows[0].cells[1].exact, "$17,520.00");
        QCOMPARE(table.rows[1].cells.back().text, "★ $123k");
    }

    void theMapShowsWhoWinsWhere()
    {
        // A node at 120,000 beats the lease from $1.7123 a GPU-hour.
        const Scenario scenario = simple();
        Plane plane(scenario, Parameter::fromKey(scenario, "lease.price_per_gpu_hour", {}),
                    Parameter::fromKey(scenario, "own.node_price", {}));
        plane.xScale = {1, 3};
        plane.yScale = {40'000, 360'000};
        const WinnerMap map = winnerMap(scenario, plane, 2).value_or(WinnerMap{plane, 0, {}});
        QVERIFY(map.at(0, 0).winner == Lease && map.at(1, 0).winner == Own && map.at(1, 1).winner == Lease);
        COMPARE_MONEY(map.at(0, 0).cost, 1.5 * 70'080);
        plane.xScale = {1.5, 2.5};
        QVERIFY(winnerMap(scenario, plane, 2).value_or(map).at(0, 0).closeCall && !map.at(0, 0).closeCall);

        const Plane sliders(scenario, {Slider::Spend, {}},
                            Parameter::fromKey(scenario, "cloud.price_per_gpu_hour", {}));
        COMPARE_MONEY(monthlySpend(sliders.at(scenario, 50'000, 8).value_or(scenario)), 50'000);
        QVERIFY(sliders.joins(scenario, with(scenario, "spend=77k")) &&
                !sliders.joins(scenario, with(scenario, "utilization=50%")));
    }

    void theTornadoFindsTheFlips()
    {
        const Scenario scenario = simple();
        const Tornado found = tornado(scenario, 100).value_or(Tornado());
        COMPARE_MONEY(found.lead, 20'160);
        const auto barOf = [&](const QString& key) {
            return *std::ranges::find(found.bars, key,
                                      [&](const Tornado::Bar& bar) { return bar.parameter.key(scenario); });
        };
        const Tornado::Bar price = barOf("lease.price_per_gpu_hour");
        COMPARE_MONEY(price.low.lead, 1.6 * 70'080 - 120'000);
        COMPARE_MONEY(price.high.lead, 2.4 * 70'080 - 120'000);
        COMPARE_NEAR(price.flip.value_or(VerdictFlip()).at, 1.71, 1e-9);
        COMPARE_NEAR(barOf("own.node_price").flip.value_or(VerdictFlip()).at, 141'000, 1e-6);
        // More resale only widens the lead.
        QVERIFY(!barOf("own.resale_decline").flip);
    }

    void theRunnerUpsPriceIsFoundToTheCent()
    {
        QCOMPARE(winningPrice(simple(), Lease), 1.71);
        QCOMPARE(winningPrice(simple("own.node_price=200k own.discount=10%"), Own), 140'100);
        QVERIFY(!winningPrice(simple("lease.setup_cost=130k"), Lease));
    }

    void eachDifferenceHasItsWorth()
    {
        // Twice the GPUs take a second node, and at $1.50 the lease then wins with 210,240.
        const Case from{"a", simple()};
        const Case to{"b", simple("w.average_gpus=16 lease.price_per_gpu_hour=1.5")};
        const Bridge bridge = inputBridge(from, to).bridge.value_or(Bridge());
        QCOMPARE(countOf(bridge.steps), 2);
        QCOMPARE(bridge.steps[0].label, "Monthly GPU spend: $29,200 to $58,400");
        COMPARE_MONEY(bridge.steps[0].amount, 120'000);
        COMPARE_MONEY(bridge.steps[1].amount, 210'240 - 240'000);

        const Comparison both = compare({from, to, {"c", simple("compliance=own_premises")}});
        QCOMPARE(both.verdicts.rows[0].cells[1].text + both.verdicts.rows[0].cells[2].text +
                     both.verdicts.rows[0].cells[3].text,
                 "ownleaseNothing eligible");
        QCOMPARE(countOf(both.inputs.rows), 4);
        VERIFY_CONTAINS(inputBridge(from, {"c", simple("currency=EUR")}).obstacle, "different currencies");
    }

    void bridgesBetweenAnyTwoScenariosAddUp()
    {
        const QList<Case> cases{{"a", simple()},
                                {"b", twoWorkloads("lease.serves=v")},
                                {"c", loadCase("opening")},
                                {"d", loadCase("regulated-split")}};
        for (const Case& from : cases) {
            for (const Case& to : cases) {
                const Bridge bridge = inputBridge(from, to).bridge.value_or(Bridge());
                double sum = bridge.start.amount;
                for (const Bridge::Step& step : bridge.steps)
                    sum += step.amount;
                const Evaluation end = evaluate(to.scenario);
                COMPARE_MONEY(sum, end.options[end.order.front()].presentCost);
            }
        }
    }
};

RACKONER_SUITE(WhatIfsTest)
#include "what_ifs_test.moc"
