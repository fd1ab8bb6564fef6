#include "model/analysis/risk/offered_ranges.h"
#include "model/analysis/risk/outlook.h"
#include "model/costs/numbers/quick_power.h"
#include "model/decision/evaluation.h"
#include "model/scenario/inputs/validation.h"
#include "model/storage/scenario_file.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <numeric>
#include <set>

using namespace rackoner;
using namespace rackoner::test;

namespace {

constexpr Distribution Even = Distribution::Uniform;
constexpr double hours = 12 * 5840;
const QString cloudPrice = "cloud.price_per_gpu_hour";

/// The tolerances are about four standard errors at this count.
Simulation simulated(const Scenario& scenario, const QList<Uncertainty>& ranges, int trials = 40'000)
{
    return simulate(Trials(scenario, {ranges, trials})).value_or(Simulation());
}

double raised(double fraction, double power)
{
    raiseQuickly(std::span(&fraction, 1), [power](size_t) { return power; });
    return fraction;
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void anEvenRangeHasItsClosedForm()
    {
        // The cloud costs 70,080 × price, and beats owning's 120,000 under $1.7123: 35.616% of the way from $1 to $3.
        const Simulation found = simulated(simple(), {{cloudPrice, Even, 1, 3}});
        COMPARE_NEAR(found.options[Cloud].cost.mean, 2 * hours, 800);
        COMPARE_NEAR(found.options[Cloud].cost.p10, 1.2 * hours, 800);
        COMPARE_NEAR(found.options[Cloud].cost.p50, 2 * hours, 1300);
        COMPARE_NEAR(found.options[Cloud].cost.p90, 2.8 * hours, 800);
        COMPARE_NEAR(found.options[Cloud].chance, 0.35616, 0.01);
        COMPARE_NEAR(found.options[Own].chance + found.options[Cloud].chance, 1, 1e-12);
        COMPARE_NEAR(found.chanceOfLoss, 0.35616, 0.01);
        COMPARE_NEAR(found.saving.p10, 1.2 * hours - 120'000, 800);
        COMPARE_NEAR(std::reduce(found.savings.shares.begin(), found.savings.shares.end()), 0.99, 0.001);
    }

    void aPeakedRangePeaksAtTheValue()
    {
        // From 2 to 11 with the peak at 5: the mean is (2 + 5 + 11) ÷ 3, and P10 is 2 + √(0.1 × 9 × 3).
        const Spread cost = simulated(simple(), {{cloudPrice, Distribution::Triangular, 2, 11}}).options[Cloud].cost;
        COMPARE_NEAR(cost.mean / hours, 6, 0.04);
        COMPARE_NEAR(cost.p10 / hours, 3.6432, 0.05);
        COMPARE_NEAR(cost.p90 / hours, 11 - std::sqrt(0.1 * 9 * 6), 0.06);
        // A value below the range is held at its low end.
        COMPARE_NEAR(simulated(simple(), {{cloudPrice, Distribution::Triangular, 6, 9}}).options[Cloud].cost.mean /
                         hours,
                     7, 0.02);
    }

    void aLognormalRangeGivesPercentiles()
    {
        // σ = ln(8 ÷ 2) ÷ (2 × 1.644854) = 0.421403, around a median of 4.
        const Spread cost = simulated(simple(), {{cloudPrice, Distribution::Lognormal, 2, 8}}).options[Cloud].cost;
        COMPARE_NEAR(cost.p50 / hours, 4, 0.04);
        COMPARE_NEAR(cost.mean / hours, 4.3714, 0.04);
        COMPARE_NEAR(cost.p90 / hours, 6.8643, 0.1);
    }

    void aGroupSharesItsPercentile()
    {
        const Scenario rented = simple("own.ruled_out=no lease.ruled_out=no");
        const auto cloudWins = [&](const QString& group) {
            return simulated(rented, {{cloudPrice, Even, 4, 6, group}, {"spot.price_per_gpu_hour", Even, 3, 5, group}})
                .options[Cloud]
                .chance;
        };
        QCOMPARE(cloudWins("market"), 0);
        // Apart, the cloud wins in a triangle of area ½ out of 4.
        COMPARE_NEAR(cloudWins({}), 0.125, 0.007);

        const Trials mixed(rented, {{{cloudPrice, Even, 0, 100, "g"},
                                     {"spot.price_per_gpu_hour", Distribution::Lognormal, 2, 8, "g"}}});
        std::array<double, 2> values{};
        for (int trial = 0; trial < 500; ++trial) {
            mixed.draws().fill(values, trial);
            QCOMPARE(values[0] > 95, values[1] > 8);
            QCOMPARE(values[0] < 5, values[1] < 2);
        }
    }

    void drawsAreHeldValidAndWhole()
    {
        const Trials trials(simple(), {{{"w.utilization", Even, 0.9, 3}, {"lease.lead_months", Even, -2, 2.4}}});
        std::array<double, 2> values{};
        std::set<double> leads;
        for (int trial = 0; trial < 300; ++trial) {
            trials.draws().fill(values, trial);
            QVERIFY(values[0] >= 0.9 && values[0] <= 1);
            leads.insert(values[1]);
        }
        QVERIFY(leads == std::set<double>({0, 1, 2}));
    }

    void rangesOfZeroWidthGiveThePlainResult()
    {
        for (const char* name :
             {"opening", "startup", "growth-and-split", "regulated-split", "own-64-gpus", "hospital"}) {
            const Scenario scenario = loadCase(name);
            QList<Uncertainty> ranges;
            for (const Parameter& parameter : Parameter::allAfterSigning(scenario)) {
                const double value = parameter.valueIfSet(scenario).value_or(0);
                ranges.append({parameter.key(scenario), static_cast<Distribution>(ranges.size() % (value > 0 ? 3 : 2)),
                               value, value});
            }
            const Simulation found = simulated(scenario, ranges, 5);
            const Evaluation plain = evaluate(scenario);
            for (int o = 0; o < countOf(plain.options); ++o) {
                for (const double cost :
                     {found.options[o].cost.mean, found.options[o].cost.p10, found.options[o].cost.p90})
                    COMPARE_MONEY(cost, plain.options[o].presentCost);
                QCOMPARE(found.options[o].chance, o == plain.verdict.winner ? 1 : 0);
            }
        }
    }

    void theFirstTrancheStaysSigned()
    {
        // The lease keeps its one node, and the other 8 GPUs go to the cloud.
        COMPARE_MONEY(simulated(simple(), {{"w.average_gpus", Even, 16, 16}}, 1).options[Lease].cost.mean,
                      140'160 + 350'400);
        COMPARE_MONEY(simulated(simple(), {{"spend", Even, 58'400, 58'400}}, 3).options[Lease].cost.mean,
                      140'160 + 350'400);
        COMPARE_MONEY(simulated(simple(), {{"lease.price_per_gpu_hour", Even, 3, 3}}, 1).options[Lease].cost.mean,
                      3 * hours);
        // Today at half speed takes twice the hours, since the work stays what it was.
        COMPARE_MONEY(simulated(simple(), {{"cloud.speed", Even, 0.5, 0.5}}, 1).options[Cloud].cost.mean, 700'800);
    }

    void onlyEligibleOptionsCanWin()
    {
        const Simulation found = simulated(simple("own.ruled_out=no"), {{"own.node_price", Even, 1, 2}}, 50);
        QCOMPARE(found.options[Own].chance, 0);
        QCOMPARE(found.options[Lease].chance, 1);
        QCOMPARE(simulated(simple("compliance=own_premises"), {}, 2).options[Cloud].chance, 0);
    }

    void oneSeedGivesOneResultOnAnyThreads()
    {
        const Scenario example = exampleScenario();
        const auto digest = [&](int threads, std::uint64_t seed) {
            const Simulation found =
                simulate(Trials(example, {offeredRanges(example), 3000, seed}), {threads}).value_or(Simulation());
            std::vector<double> numbers{found.saving.p50, found.importance.at(0).worthKnowing,
                                        found.importance.at(0).share};
            for (const SimulatedOption& option : found.options)
                numbers.insert(numbers.end(), {option.chance, option.cost.mean, option.cost.p10, option.cost.p90});
            return numbers;
        };
        QVERIFY(digest(1, 7) == digest(2, 7));
        QVERIFY(digest(1, 7) == digest(5, 7));
        QVERIFY(digest(1, 7) != digest(1, 8));
    }

    void whatMattersMostComesFirst()
    {
        // Knowing the price saves 120,000 − 70,080 × price where that is positive: ½ × 0.35616 × 49,920 on average.
        const Simulation found =
            simulated(simple(), {{"spot.price_per_gpu_hour", Even, 4, 5}, {cloudPrice, Even, 1, 3}});
        QCOMPARE(found.importance[0].ranges, std::vector{1});
        COMPARE_NEAR(found.importance[0].worthKnowing, 8890, 300);
        COMPARE_NEAR(found.importance[0].share, 1, 0.01);
        QCOMPARE(found.importance[1].worthKnowing, 0);
        COMPARE_NEAR(found.importance[1].share, 0, 0.01);
    }

    void theFanAndTheCommitmentHaveTheirClosedForms()
    {
        const Trials trials(simple("w.average_gpus=16"), {{{cloudPrice, Even, 4, 6}}, 4000});
        const CashFan fan = cashFan(trials, simulate(trials).value_or(Simulation()), {}).value_or(CashFan());
        COMPARE_MONEY(fan.subject.at(0).p90, 240'000);
        COMPARE_NEAR(fan.reference.at(6).p10, 4.2 * hours, 3000);

        const CommitmentCurve curve = commitmentCurve(trials, Lease, {}).value_or(CommitmentCurve());
        QCOMPARE(countOf(curve.points), 3);
        QCOMPARE(curve.signedGpus, 16);
        COMPARE_NEAR(curve.points[0].cost.mean, 140'160 + 5 * hours, 4000);
        COMPARE_NEAR(curve.points[0].cost.p90, 140'160 + 5.8 * hours, 4000);
        COMPARE_MONEY(curve.points[1].cost.p90, 2 * 140'160);
        COMPARE_MONEY(curve.points[2].cost.mean, 3 * 140'160);

        // Where the cloud is excluded, less than the need is no choice.
        const Trials regulated(simple("w.average_gpus=16 compliance=contract lease.meets=contract"), {{}, 1});
        QCOMPARE(commitmentCurve(regulated, Lease, {}).value_or(curve).points.front().gpus, 16);
    }

    void aRunCanBeStoppedAndHasLimits()
    {
        double reached = 0;
        QVERIFY(
            !simulate(Trials(simple(), {}), {2, [&] { return reached > 0.02; }, [&](double done) { reached = done; }}));
        QVERIFY(reached < 0.9);
        VERIFY_CONTAINS(errorOf([] { TrialCosts(maxTrials, 64); }), "1,562,500");
    }

    void noTrialOfAValidScenarioGivesNan()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 60; ++round) {
            Scenario scenario = randomScenario(random, round % 2 == 0 ? Values::Plausible : Values::Extreme);
            scenario.uncertainty = offeredRanges(scenario);
            QCOMPARE(errorOf([&] { validate(scenario); }), "");
            QList<Uncertainty> widest;
            for (const Parameter& parameter : Parameter::allAfterSigning(scenario)) {
                if (random.bounded(4) == 0)
                    widest.append({parameter.key(scenario), Even, -parameter.input().valid.high / 2,
                                   parameter.input().valid.high});
            }
            for (const QList<Uncertainty>& ranges : {scenario.uncertainty, widest}) {
                for (const SimulatedOption& option : simulated(scenario, ranges, 6).options)
                    QVERIFY2(std::isfinite(option.cost.mean), qPrintable(QString::number(round)));
            }
        }
    }

    void theQuickPowerAgreesWithTheLibrarys()
    {
        COMPARE_NEAR(raised(4096, 1.0 / 12), 2, 1e-11);
        for (const double power : {0.05 / 0.95, 2.0 / 3, 1.0, 7.3, 99.0, 1e6, 1e15}) {
            for (const double x : {0.0, 1e-16, 1e-9, 0.5, 0.70710678, 0.70710679, 1 - 1e-12, 1.0})
                COMPARE_NEAR(raised(x, power), std::pow(x, power), 1e-11);
            for (int i = 1; i < 1000; ++i)
                COMPARE_NEAR(raised(i / 1000.0, power), std::pow(i / 1000.0, power), 1e-11);
        }
    }
};

RACKONER_SUITE(SimulationTest)
#include "simulation_test.moc"
