#include "model/costs/costing.h"
#include "model/text/option_text.h"
#include "model/text/verdict_text.h"
#include "tests/support/rounds.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

constexpr double month = 730;
constexpr double year = 8760;

/// 64 GPUs all of the time, and the same peak for half of it. The cloud costs $6.
const QString steady = "w.average_gpus=64 cloud.price_per_gpu_hour=6 ";
const QString halfTheTime = "w.average_gpus=32 w.utilization=50% w.burstiness=1 cloud.price_per_gpu_hour=6 ";
const QString hybrid = "lease.capacity_gpus=32 lease.overflow=cloud ";
const QString commitment = "lease.kind=committed ";

double costOf(int option, const Scenario& scenario)
{
    return evaluate(scenario).options[option].presentCost;
}

double costOf(int option, const QString& settings)
{
    return costOf(option, simple(settings));
}

/// A second on-demand option, after the others.
constexpr int Other = 4;
Scenario withOtherCloud(Scenario scenario, const QString& settings)
{
    Option other = scenario.options.at(Cloud);
    other.id = "other";
    scenario.options << other;
    return with(scenario, settings);
}

QString notesOn(const Scenario& scenario)
{
    return verdictNotes(evaluate(scenario)).join(u' ');
}

void compareLanes(const Forecast& base, const Ranking& ranking, std::span<const Scenario> futures,
                  std::span<const InputRef> differing, const ForecastOf<Lanes>::Shocks& shocks)
{
    LaneScenarios lanes(differing);
    for (Scenario future : futures)
        lanes.add(future);
    const Lanes::Scope scope;
    const ForecastOf<Lanes> together(lanes.view(), base, shocks);
    for (int o = 0; o < base.optionCount(); ++o) {
        const Decisions& decisions = ranking.options[o].decisions;
        const Lanes costs = PricedPlan(together, o, decisions).presentCost();
        for (int lane = 0; lane < countOf(futures); ++lane) {
            const double alone =
                PricedPlan(Forecast({&futures[lane]}, base, {shocks[lane]}), o, decisions).presentCost();
            COMPARE_NEAR(laneOf(costs, lane), alone, halfCent + 1e-9 * std::abs(alone));
        }
    }
}

} // namespace

class PlansTest : public QObject {
    Q_OBJECT

private slots:
    void goodputCountsLikeSpeed()
    {
        // At a goodput of 0.8, 32 GPUs do the work of 25.6.
        const QString slower = "lease.recovery=fault_tolerant lease.tolerance_overhead=25% ";
        COMPARE_MONEY(costOf(Lease, halfTheTime + hybrid + commitment + slower), year * (32 * 2 + (64 - 25.6) / 2 * 6));
        QCOMPARE(evaluate(simple(halfTheTime + slower)).options[Lease].capacityGpus, 80);
        // A loss of 1% is forgiven, and one of 3% is not.
        QCOMPARE(evaluate(simple(steady + slower + "lease.tolerance_overhead=1%")).options[Lease].capacityGpus, 64);
        QVERIFY(evaluate(simple(steady + slower + "lease.tolerance_overhead=1%")).options[Lease].eligible());
        QCOMPARE(evaluate(simple(steady + slower + "lease.tolerance_overhead=3%")).options[Lease].capacityGpus, 72);
    }

    void aJobRunsWhole()
    {
        const double sentOut = std::pow(0.5, 1 - 0.27 * 48 / 52);
        COMPARE_MONEY(costOf(Lease, halfTheTime + hybrid + "w.run_hours=48"), year * 32 * (2 + sentOut * 6));
        COMPARE_MONEY(costOf(Lease, halfTheTime + hybrid + "w.run_hours=48 w.waiting_share=5%"),
                      year * 32 * (2 + (sentOut - 0.05) * 6));
        // Capacity that is never idle loses nothing, and nor do replicas or a commitment.
        COMPARE_MONEY(costOf(Lease, steady + hybrid + "w.run_hours=48"), year * 32 * (2 + 6));
        COMPARE_MONEY(costOf(Lease, halfTheTime + hybrid + "w.kind=inference"), year * 32 * (2 + 0.5 * 6));
        COMPARE_MONEY(costOf(Lease, halfTheTime + hybrid + commitment), year * 32 * (2 + 0.5 * 6));
        // Too small for a job, it is paid for and runs nothing. Twice as fast, it is large enough.
        COMPARE_MONEY(costOf(Lease, steady + hybrid + "w.job_gpus=64"), year * (32 * 2 + 64 * 6));
        COMPARE_MONEY(costOf(Lease, steady + hybrid + "w.job_gpus=64 lease.speed=2"), year * 32 * 2);
        // Half as fast, a job of 32 only takes longer.
        COMPARE_MONEY(costOf(Lease, steady + hybrid + "w.job_gpus=32 lease.speed=0.5"), year * (32 * 2 + 48 * 6));
    }

    void aJobMaySpanTwoContractsAtOneSite()
    {
        const QString both =
            steady + hybrid +
            "w.job_gpus=64 today=own own.capacity_gpus=32 own.term_months=24 own.months_left=12 own.provider=A ";
        COMPARE_MONEY(costOf(Lease, both + "lease.provider=A"), year * 32 * 2);
        COMPARE_MONEY(costOf(Lease, both + "lease.provider=B"), year * (32 * 2 + 64 * 6));
    }

    void everySitePaysItsOwnWay()
    {
        const QString twoSites =
            steady + "finance.cost_per_fte=240k cloud.provider=A cloud.min_fte=1 cloud.control_plane_per_month=1000 "
                     "spot.provider=B spot.price_per_gpu_hour=6 spot.availability=1% spot.control_plane_per_month=500 ";
        COMPARE_MONEY(costOf(Spot, twoSites), year * 64 * 6 + 240'000 + 12 * 1500);
        COMPARE_MONEY(costOf(Spot, twoSites + "spot.provider=a"), year * 64 * 6 + 240'000 + 12 * 1000);
        COMPARE_MONEY(costOf(Spot, twoSites + "spot.provider=A spot.region=EU"), year * 64 * 6 + 240'000 + 12 * 1500);
        // A commitment with no provider is at its cloud's site.
        COMPARE_MONEY(costOf(Lease, steady + hybrid + commitment +
                                        "cloud.control_plane_per_month=9000 lease.control_plane_per_month=9000"),
                      year * 32 * (2 + 6) + 12 * 9000);
        // An overflow that gets no work costs nothing.
        COMPARE_MONEY(costOf(Lease, "lease.overflow=cloud cloud.control_plane_per_month=9000"), year * 8 * 2);
    }

    void dataLivesWhereMostOfItsWorkRuns()
    {
        const auto storage = [](const QString& settings) {
            return evaluate(simple(steady + hybrid +
                                   "w.storage_tb=100 lease.storage_per_tb_month=10 cloud.storage_per_tb_month=200 " +
                                   settings))
                .options[Lease]
                .statement.totals[Line::Storage];
        };
        COMPARE_MONEY(storage("lease.capacity_gpus=48"), 12 * (100 * 10 + 25 * 200));
        COMPARE_MONEY(storage("lease.capacity_gpus=48 lease.overflow_copy_share=40%"), 12 * (100 * 10 + 40 * 200));
        COMPARE_MONEY(storage("lease.capacity_gpus=16"), 12 * (25 * 10 + 100 * 200));
    }

    void theOverlapPaysOnlyForWorkThatMoves()
    {
        const Breakdown split =
            evaluate(twoWorkloads("lease.serves=w lease.overlap_months=2 cloud.control_plane_per_month=700"))
                .options[Lease]
                .statement.totals;
        COMPARE_MONEY(split[Line::Setup], 2 * 29'200);
        COMPARE_MONEY(split[Line::ControlPlane], 12 * 700);
        // The lease that is kept anyway is not paid twice.
        COMPARE_MONEY(costOf(Cloud, "today=lease lease.months_left=5 cloud.overlap_months=3"), 5 * 11'680 + 7 * 29'200);
    }

    void anOverflowAtANewSiteHasItsOwnLeadAndSetup()
    {
        const Scenario scenario =
            withOtherCloud(simple(steady + hybrid),
                           "lease.overflow=other other.price_per_gpu_hour=3 other.lead_months=4 other.setup_cost=5000");
        COMPARE_MONEY(costOf(Lease, scenario), 32 * (year * 2 + month * (4 * 6 + 8 * 3)) + 5000);
        COMPARE_MONEY(costOf(Lease, with(scenario, "lease.capacity_gpus=64")), year * 64 * 2);
    }

    void eachWorkloadFallsBackOnACloudThatItMayUse()
    {
        const Scenario scenario = withOtherCloud(
            twoWorkloads(""),
            "v.compliance=contract other.meets=contract other.price_per_gpu_hour=7 other.availability=50% "
            "lease.serves=w own.ruled_out=No");
        const Evaluation evaluation = evaluate(scenario);
        QCOMPARE(evaluation.verdict.winner, Lease);
        COMPARE_MONEY(evaluation.options[Lease].presentCost, year * (8 * 2 + 4 * 7));
        COMPARE_MONEY(evaluation.options[Other].presentCost, year * (4 * 7 + 4 * 5 + 4 * 7));
        COMPARE_MONEY(evaluation.options[Cloud].presentCost, year * 12 * 5);
        VERIFY_CONTAINS(notesOn(scenario),
                        "It counts on other always having room, although its availability is only 50%.");
        VERIFY_CONTAINS(notesOn(twoWorkloads("cloud.availability=80% lease.serves=w own.ruled_out=No")),
                        "It counts on cloud always having room");
    }

    void workThatMayWaitAlsoWaitsForSpot()
    {
        const QString patient = "w.waiting_share=20% spot.price_per_gpu_hour=2 spot.availability=60% ";
        COMPARE_MONEY(costOf(Spot, steady + patient), year * 64 * (0.8 * 2 + 0.2 * 6));
        // A commitment with idle hours has used the waiting up, and takes 70%. One that is always full has not.
        const QString before = commitment + "lease.capacity_gpus=32 lease.overflow=spot ";
        COMPARE_MONEY(costOf(Lease, halfTheTime + patient + before), year * 32 * (2 + 0.3 * (0.6 * 2 + 0.4 * 6)));
        COMPARE_MONEY(costOf(Lease, steady + patient + before), year * 32 * (2 + 0.8 * 2 + 0.2 * 6));
    }

    void whatIsRuledOutGetsNoWork()
    {
        const QString ruledOut = halfTheTime + "cloud.ruled_out=Policy ";
        const Evaluation evaluation = evaluate(simple(ruledOut + hybrid));
        const OptionResult& lease = evaluation.options[Lease];
        QCOMPARE(gatesOf(lease), QStringList{"ruled_out"});
        QCOMPARE(exclusionReason(evaluation, Lease, lease.exclusions.at(0)),
                 "It would send work to cloud, which you have ruled out.");
        QVERIFY(evaluate(simple(ruledOut + "own.lead_months=3")).options[Own].eligible());
        // Left to choose its size, a hybrid grows until it sends nothing there.
        const OptionResult grown =
            evaluate(simple(ruledOut + "lease.overflow=cloud lease.price_per_gpu_hour=5")).options[Lease];
        QVERIFY(grown.eligible());
        QCOMPARE(grown.capacityGpus, 64);
    }

    void whatIsPaidForKeepsWorking()
    {
        const QString running =
            steady + commitment +
            "today=lease lease.price_per_gpu_hour=4 lease.months_left=6 spot.price_per_gpu_hour=2 own.ruled_out=No ";
        COMPARE_MONEY(costOf(Spot, running), month * 64 * (6 * 4 + 6 * 2));
        VERIFY_CONTAINS(verdictPlan(evaluate(simple(running + "first_month=2027-01"))).join(u' '),
                        "Keep lease until it ends in June 2027.");
        // It is left if running it costs more than its work is worth, or if a gate forces that.
        const double left = month * 64 * (6 * 4 + 12 * 2);
        COMPARE_MONEY(costOf(Spot, running + "lease.control_plane_per_month=100k"), left);
        COMPARE_MONEY(costOf(Spot, running + "w.compliance=contract spot.meets=contract"), left);
        VERIFY_CONTAINS(notesOn(simple(running + "lease.control_plane_per_month=100k")), "The plan leaves lease early");
    }

    void hardwareIsSoldOnlyIfThatIsCheaper()
    {
        // A year old, it is worth $60,000 now and $30,000 in a year.
        const QString owned = "today=own own.term_months=36 own.months_left=24 own.resale_decline=50% ";
        COMPARE_MONEY(costOf(Cloud, owned), -30'000);
        COMPARE_MONEY(costOf(Cloud, owned + "cloud.price_per_gpu_hour=0.25"), year * 8 * 0.25 - 60'000);
    }

    void newCapacityComesOnTop()
    {
        const Evaluation evaluation = evaluate(
            simple(steady + "today=own own.capacity_gpus=40 own.overflow=cloud own.term_months=24 own.months_left=12"));
        QCOMPARE(evaluation.options[Lease].capacityGpus, 24);
        QVERIFY(evaluation.options[Lease].eligible());
        COMPARE_MONEY(evaluation.options[Lease].presentCost, year * 24 * 2);
    }

    void aHoldingWithOtherWorkGoesOn()
    {
        // The lease is renewed after five months, for the workload that the hardware does not take.
        COMPARE_MONEY(costOf(Own, twoWorkloads("today=lease lease.serves=w lease.months_left=5 own.serves=v")),
                      12 * 11'680 + 120'000);
    }

    void noHoldingIsFreePastItsEnd()
    {
        const QString owned =
            steady + "today=own own.node_price=240k own.term_months=24 own.months_left=2 lease.lead_months=6 ";
        COMPARE_MONEY(costOf(Lease, owned), 4 * 8 * 240'000 / 24.0 + 6 * month * 64 * 2);
        // At 1% a month, the annuity over 24 months is 4.7073472% of the price, less 0.25 ÷ 1.01^24 that comes back.
        const Statement discounted =
            evaluate(simple(owned + "own.resale_decline=50% finance.discount_rate=12.682503013197%"))
                .options[Lease]
                .statement;
        COMPARE_NEAR(discounted.cash[3], 1'920'000 * (1 - 0.25 * 0.78756613) * 0.047073472, 0.01);
        COMPARE_MONEY(discounted.cash[2], -480'000);
        // A contract is extended at its own rent, whatever the market does.
        COMPARE_MONEY(evaluate(simple("today=lease lease.months_left=1 cloud.lead_months=3 finance.price_trend=-50%"))
                          .options[Cloud]
                          .statement.cash[3],
                      11'680);
    }

    void noRenewalOutlastsTheWork()
    {
        const QString ending = steady + "finance.work_ends=true own.ruled_out=No ";
        const Scenario scenario = simple(ending + "finance.horizon_months=13");
        COMPARE_MONEY(costOf(Lease, scenario), month * 64 * (12 * 2 + 6));
        QCOMPARE(evaluate(scenario).verdict.winner, Lease);
        VERIFY_CONTAINS(notesOn(scenario), "It orders nothing more for the last month");
        // It is renewed if that is cheaper, or if the work may not run in the cloud.
        COMPARE_MONEY(costOf(Lease, ending + "finance.horizon_months=17"), month * 64 * 24 * 2);
        COMPARE_MONEY(costOf(Lease, with(scenario, "w.compliance=contract lease.meets=contract")), month * 64 * 24 * 2);
    }

    void hardwareOnTopOfACommitmentRunsTraining()
    {
        // Demand is spread evenly from 0 to 64 GPUs, so the layer from 16 to 32 holds 10 of its 32. Whole jobs fill
        // less.
        const Evaluation evaluation = evaluate(simple(
            commitment +
            "w.average_gpus=32 w.utilization=50% w.burstiness=0.5 today=lease,cloud lease.capacity_gpus=16 lease.months_left=12 own.capacity_gpus=16 own.overflow=cloud"));
        const double share = std::ranges::find(evaluation.options[Own].parts, int(Own), &PlanPart::option)->shareOfWork;
        QVERIFY2(share > 0.15 && share < 10.0 / 32, qPrintable(QString::number(share)));
    }

    void creditsPayTheirProvidersBills()
    {
        // Until the cutover, today's overflow uses them up.
        COMPARE_MONEY(costOf(Own, steady + hybrid + commitment +
                                      "today=lease lease.price_per_gpu_hour=4 lease.months_left=2 cloud.credits=100k "
                                      "cloud.credits_expire_months=2 own.lead_months=2"),
                      month * 2 * 32 * (4 + 6) + 8 * 120'000 - 100'000);
        const QString oneProvider = commitment + "cloud.provider=A lease.provider=A ";
        COMPARE_MONEY(costOf(Lease, oneProvider + "cloud.credits=50k"), 12 * 11'680 - 50'000);
        COMPARE_MONEY(costOf(Lease, oneProvider + "cloud.credits=50k lease.credits=50k"), 12 * 11'680 - 50'000);
        // Those that come with a contract do not count without it.
        COMPARE_MONEY(costOf(Cloud, oneProvider + "lease.credits=50k"), 12 * 29'200);
    }

    void lanesPriceEachFutureAsItIsPricedAlone()
    {
        QRandomGenerator random(21);
        for (int round = 0; round < roundsOf(1500); ++round) {
            const Scenario scenario = randomScenario(random, Values::Plausible);
            const Forecast base(scenario);
            const Ranking ranking = rank(base);
            // A full batch now and then.
            std::vector<Scenario> futures(round % 10 == 0 ? laneCount<Lanes> : 5, scenario);
            ForecastOf<Lanes>::Shocks shocks;
            const int last = countOf(scenario.options) - 1;
            for (int lane = 0; lane < countOf(futures); ++lane) {
                Scenario& future = futures[lane];
                future.finance.priceTrend = lane % 4 * 0.1 - 0.1;
                future.workloads[0].averageGpus *= std::exp(random.bounded(4.0) - 2);
                future.workloads[0].waitingShare = lane % 2 * 0.1;
                future.workloads[0].checkpointHours = lane % 3;
                future.options[last].availability = random.bounded(3) / 2.0;
                future.options[last].interruptionsPerDay = random.bounded(3);
                shocks[lane] = {lane * 3, lane == 2 ? 0.5 : 1};
            }
            const std::array differing{InputRef{&inputOf<&Finance::priceTrend>()},
                                       InputRef{&inputOf<&Workload::averageGpus>()},
                                       InputRef{&inputOf<&Workload::waitingShare>()},
                                       InputRef{&inputOf<&Workload::checkpointHours>()},
                                       InputRef{&inputOf<&Option::availability>(), last},
                                       InputRef{&inputOf<&Option::interruptionsPerDay>(), last}};
            compareLanes(base, ranking, futures, differing, shocks);
        }
    }
};

RACKONER_SUITE(PlansTest)
#include "plans_test.moc"
