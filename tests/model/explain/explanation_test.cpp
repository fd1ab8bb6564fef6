#include "model/decision/reliability.h"
#include "model/explain/bridges.h"
#include "model/explain/doubts.h"
#include "model/text/differences.h"
#include "model/text/questions.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// The first part with that name, however deep.
std::optional<Expression> partNamed(const Expression& whole, const QString& label)
{
    for (const Expression& part : namedParts(whole)) {
        if (std::optional<Expression> found = part.label() == label ? part : partNamed(part, label))
            return found;
    }
    return std::nullopt;
}

} // namespace

class ExplanationTest : public QObject {
    Q_OBJECT

private slots:
    void formulasGiveTheEnginesNumbers()
    {
        QRandomGenerator random(11);
        for (int i = 0; i < 60; ++i) {
            const Evaluation evaluation = evaluate(randomScenario(random, Values::Plausible));
            const int o = random.bounded(countOf(evaluation.options));
            const OptionResult& result = evaluation.options[o];
            const int t = random.bounded(countOf(result.statement.cash));
            const CostGroup group = allCostGroups[i % allCostGroups.size()];
            const double tolerance = halfCent + 1e-10 * std::abs(result.presentCost);
            const auto explained = [&](Topic::Kind kind) {
                return explain(evaluation, {kind, o, t, t, {}, group}).value();
            };
            for (const auto& [kind, amount] : {std::pair(Topic::Kind::PresentCost, result.presentCost),
                                               {Topic::Kind::Committed, result.statement.committed},
                                               {Topic::Kind::MonthlyCost, result.statement.firstMonth.total()},
                                               {Topic::Kind::Cash, result.statement.cash[t]},
                                               {Topic::Kind::OwedPastHorizon, result.statement.owedPastHorizon}})
                COMPARE_NEAR(explained(kind), amount, tolerance);
            COMPARE_NEAR(explained(Topic::Kind::PerUsefulHour), result.costPerUsefulGpuHour, 1e-6);
            COMPARE_NEAR(explained(Topic::Kind::FixedShare), result.statement.firstMonth.fixedShare(), 1e-9);
            COMPARE_NEAR(explained(Topic::Kind::Capacity), result.capacityGpus, 1e-9);
            COMPARE_NEAR(explained(Topic::Kind::EffectivePrice), result.effectivePrice, 1e-6);
            COMPARE_NEAR(explained(Topic::Kind::ExpectedSaving), result.expectedSaving,
                         tolerance + 1e-9 * std::abs(result.expectedCost - result.expectedSaving));
            if (result.payback && result.payback->months > 0)
                COMPARE_NEAR(explained(Topic::Kind::Payback), result.payback->months, 1e-6);
            COMPARE_NEAR(explained(Topic::Kind::Group), costOf(group, result.statement.present), tolerance);
        }
    }

    void movesAndFailuresAreExplainedToo()
    {
        QRandomGenerator random(13);
        for (int i = 0; i < 60; ++i) {
            const Evaluation evaluation = evaluate(randomScenario(random, Values::Plausible));
            const int o = random.bounded(countOf(evaluation.scenario.options));
            const OptionResult& result = evaluation.options[o];
            const Loss loss = allLosses[i % allLosses.size()];
            const StackPart part = allStackParts[i % allStackParts.size()];
            const Reliability reliability = reliabilityOf(Forecast(evaluation.scenario), result, o, 0);
            const double tolerance = halfCent + 1e-10 * std::abs(result.statement.total);
            const auto explained = [&](Topic::Kind kind) {
                return explain(evaluation, {.kind = kind, .option = o, .loss = loss, .part = part}).value();
            };
            COMPARE_NEAR(explained(Topic::Kind::Goodput), reliability.goodput, 1e-9);
            if (reliability.runsThere) {
                COMPARE_NEAR(explained(Topic::Kind::LostHours), reliability.lostHours(loss), tolerance);
                COMPARE_NEAR(explained(Topic::Kind::LostCost), reliability.lostCost(loss), tolerance);
            }
            COMPARE_NEAR(explained(Topic::Kind::Stack), costOf(part, result.statement.totals), tolerance);
            COMPARE_NEAR(explained(Topic::Kind::Upfront), result.statement.upfront, tolerance);
            COMPARE_NEAR(explained(Topic::Kind::Engineers), result.statement.firstMonth.engineers, 1e-6);
            if (!evaluation.scenario.moves(o))
                continue;
            COMPARE_NEAR(explained(Topic::Kind::Lead), result.move.lead, 1e-9);
            COMPARE_NEAR(explained(Topic::Kind::Overlap), result.move.overlap, 1e-9);
            COMPARE_NEAR(explained(Topic::Kind::Setup), result.statement.setupCost, tolerance);
        }
    }

    void bridgesAndLedgersAddUp()
    {
        QRandomGenerator random(12);
        for (int i = 0; i < 40; ++i) {
            const Evaluation evaluation = evaluate(randomScenario(random, Values::Plausible));
            const int o = random.bounded(countOf(evaluation.options));
            const double tolerance = halfCent + 1e-10 * std::abs(evaluation.options[o].presentCost);
            const auto last = cashByLine(evaluation.scenario, o, evaluation.options[o].decisions).back();
            COMPARE_NEAR(std::reduce(last.begin(), last.end()), evaluation.options[o].statement.cash.back(), tolerance);
            for (const std::optional<Bridge>& bridge :
                 {std::optional(differenceBridge(evaluation, evaluation.today, o)), owningBridge(evaluation, o)}) {
                if (!bridge || bridge->steps.empty())
                    continue;
                double level = bridge->start.amount;
                for (const Bridge::Step& step : bridge->steps)
                    level += step.amount;
                const Bridge::Step& step = bridge->steps[i % bridge->steps.size()];
                COMPARE_NEAR(explain(evaluation, step.topic).value(), step.amount,
                             bridge->hourly ? 1e-6 : 10 * tolerance);
                COMPARE_NEAR(level, bridge->end.amount,
                             bridge->hourly ? 1e-6 : 10 * tolerance + 1e-10 * std::abs(bridge->start.amount));
            }
        }
    }

    void aChargeReadsAsWordsAndValuesDownToItsInputs()
    {
        const Scenario scenario = simple("lease.prepay_share=25% lease.discount=10%");
        const Expression rent = namedParts(explain(evaluate(scenario), {Topic::Kind::Cash, Lease, 3, 3})).at(0);
        QCOMPARE(describe(rent, scenario).inWords, "Monthly rent × (1 − Prepaid)");
        QCOMPARE(describe(rent, scenario).filledIn, "$10,512.00 × (1 − 25%)");
        const Expression whole = namedParts(rent).at(0);
        QCOMPARE(describe(whole, scenario).filledIn, "1 × 8 GPUs × 730 × $1.80");
        const Expression price = namedParts(namedParts(whole).back()).at(0);
        QVERIFY(price.node().input == (InputRef{&inputOf<&Option::pricePerGpuHour>(), Lease}));
    }

    void quantitiesHaveFormulas_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("label");
        QTest::addColumn<QString>("filledIn");
        QTest::newRow("peak") << "w.utilization=40%"
                              << "Peak there"
                              << "8 GPUs ÷ 1× ÷ 40%";
        QTest::newRow("need") << "w.utilization=40%"
                              << "Nodes needed at first"
                              << "the largest of (20 GPUs; 8 GPUs) ÷ 8 GPUs";
        QTest::newRow("nodes") << "w.utilization=40%"
                               << "Nodes of the first order"
                               << "the largest of (1; 2.5, rounded up)";
        QTest::newRow("hours")
            << "lease.speed=2 w.average_gpus=16 lease.gpus_per_node=4 lease.capacity_gpus=4 lease.overflow=cloud"
            << "GPU-hours"
            << "11,680 GPU-hours × 50%";
        QTest::newRow("goodput") << "lease.restart_minutes=360"
                                 << "Goodput of w on lease"
                                 << "24 h ÷ 30 h";
        QTest::newRow("reruns") << "lease.mtbf_gpu_hours=800"
                                << "Time for the last stretch, with reruns"
                                << "(1 ÷ 0.01 + 0 h) × (e ^ (0.01 × 24 h) − 1)";
    }

    void quantitiesHaveFormulas()
    {
        QFETCH(QString, settings);
        QFETCH(QString, label);
        const Scenario scenario = simple(settings);
        const Expression rent = explain(evaluate(scenario), {Topic::Kind::Cash, Lease, 1, 1});
        QTEST(describe(partNamed(rent, label).value_or(Expression(0)), scenario).filledIn, "filledIn");
    }

    void aNameSaysWhoseItIsWhereTwoOptionsHaveIt()
    {
        const Scenario scenario =
            twoWorkloads("finance.cost_per_fte=120k lease.serves=w lease.min_fte=1 cloud.min_fte=2");
        const Expression month = explain(evaluate(scenario), {Topic::Kind::Cash, Lease, 1, 1});
        QCOMPARE(describe(partNamed(month, "Engineers needed").value_or(0), scenario).inWords,
                 "the largest of (Smallest team (lease); Smallest team (cloud); 0)");
    }

    void paybackComparesWithToday()
    {
        // $120,000 up front against $29,200 a month: $3,200 behind after four months.
        const Scenario scenario = simple();
        QCOMPARE(describe(explain(evaluate(scenario), {Topic::Kind::Payback, Own}), scenario).filledIn,
                 "4 + the smallest of (1; $3,200.00 ÷ $29,200.00)");
        const Expression never = explain(evaluate(simple("own.node_price=400k")), {Topic::Kind::Payback, Own});
        VERIFY_CONTAINS(never.label(), "never pays back");
        COMPARE_MONEY(never.value(), 400'000 - 350'400);
    }

    void theOwningBridgeStartsFromTheNaiveFigure()
    {
        const Bridge bridge =
            owningBridge(evaluate(simple("w.average_gpus=4 own.extras_share=0.5")), Own).value_or(Bridge());
        const double naive = 120'000.0 / (12 * 5840);
        QCOMPARE(bridge.start.amount, naive);
        QCOMPARE(countOf(bridge.steps), 2);
        QCOMPARE(bridge.steps[0].amount, naive / 2);
        QCOMPARE(bridge.steps[1].label, "Idle hours");
        QCOMPARE(bridge.end.amount, 3 * naive);
    }

    void trapsCloseWhenTheyAreAnswered()
    {
        Scenario scenario = simple("w.average_gpus=16 w.job_gpus=16");
        QCOMPARE(countOf(trapsOf(scenario, Lease)), 6);
        InputRef{&inputOf<&Option::egressPerGb>(), Lease}.setSource(scenario, Source{Origin::Entered});
        QCOMPARE(countOf(trapsOf(with(scenario, "lease.interconnect=RoCE lease.latency_ms=3 lease.min_fte=1"), Lease)),
                 2);
        const QString request = vendorRequest(scenario, Lease);
        VERIFY_CONTAINS(request, "Is bandwidth billed apart");
        QVERIFY(!request.contains("egress") && !request.contains(u'$'));
    }

    void doubts()
    {
        const QDate today(2026, 12, 25);
        VERIFY_CONTAINS(
            doubtAbout(simple("lease.price_per_gpu_hour=16000"), {&inputOf<&Option::pricePerGpuHour>(), Lease}, today),
            "Check the unit");
        QCOMPARE(doubtAbout(simple(), {&inputOf<&Option::pricePerGpuHour>(), Lease}, today), "");
        VERIFY_CONTAINS(owningWarning(simple(), Own), "you have neither");
        QCOMPARE(owningWarning(simple("team.maturity=mlops team.has_facility=true"), Own), "");
        QVERIFY(isOld("2026-05", today) && isOld("2026-06-24", today) && isOld("2025", today));
        QVERIFY(!isOld("2026-06", today) && !isOld("2026", today) && !isOld("", today));
    }

    void differencesNameWhatChanged()
    {
        const QString anyWork = "cloud.serves=auto lease.serves=auto own.serves=auto spot.serves=auto ";
        const std::vector<Difference> found =
            differences({simple(anyWork), twoWorkloads(anyWork + "lease.term_months=24")});
        QCOMPARE(countOf(found), 3);
        QCOMPARE(found[0].values[1], "$43,800");
        QCOMPARE(found[2].values[1], "Added");
        QCOMPARE(found[1].what + found[1].values.join(""), "lease · Term12 months24 months");
    }
};

RACKONER_SUITE(ExplanationTest)
#include "explanation_test.moc"
