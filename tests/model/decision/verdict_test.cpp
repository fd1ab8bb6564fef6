#include "model/text/key_figures.h"
#include "model/text/matrix_text.h"
#include "model/text/option_text.h"
#include "model/text/verdict_text.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

StressedOption stressed(const Evaluation& evaluation, Stress stress, int option)
{
    return evaluation.verdict.stresses.at(static_cast<size_t>(stress)).options.at(option);
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void gates_data()
    {
        QTest::addColumn<Scenario>("scenario");
        QTest::addColumn<int>("option");
        QTest::addColumn<QString>("gate");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const Scenario& scenario, int option, const QString& gate,
                            const QString& reason = {}) {
            QTest::newRow(name) << scenario << option << gate << reason;
        };
        row("compliance", simple("compliance=contract"), Lease, "compliance", "does not meet “Contract”");
        row("compliance of the overflow", simple("compliance=contract lease.meets=contract lease.overflow=cloud"),
            Lease, "compliance", "sends work to cloud");
        row("compliance of the overflow's fallback",
            simple(
                "compliance=contract lease.meets=contract spot.meets=contract spot.availability=0.9 lease.overflow=spot"),
            Lease, "compliance", "sends work to cloud");
        row("an overflow that always has room",
            simple("compliance=contract lease.meets=contract spot.meets=contract lease.overflow=spot"), Lease, "");
        row("a split keeps regulated work", twoWorkloads("w.compliance=contract lease.meets=contract lease.serves=w"),
            Lease, "");
        row("a split sends it away", twoWorkloads("v.compliance=contract lease.meets=contract lease.serves=w"), Lease,
            "compliance");
        row("residency", simple("requirements.regions=eu,uk lease.region=us"), Lease, "residency", "(eu, uk)");
        row("residency in any letter case", simple("requirements.regions=EU lease.region=eu"), Lease, "");
        row("latency", simple("w.max_latency_ms=10 lease.latency_ms=11"), Lease, "latency", "11 ms");
        row("latency at the limit", simple("w.max_latency_ms=10 lease.latency_ms=10"), Lease, "");
        row("preemption", simple("w.preemptible=false"), Spot, "preemption");
        row("memory", simple("w.min_gpu_memory_gb=100 lease.gpu_memory_gb=80"), Lease, "hardware", "80 GB");
        row("job size", simple("lease.max_job_gpus=4"), Lease, "hardware", "jobs stop at 4 GPUs");
        row("goodput", simple("spot.interruptions_per_day=50"), Spot, "goodput");
        row("staff", simple("requirements.max_fte=1 lease.gpus_per_fte=4"), Lease, "staff",
            "2 engineers, and the limit is 1 engineer.");
        row("up front", simple("requirements.max_upfront=119999"), Own, "upfront",
            "$120,000 up front, and the limit is $119,999");
        row("up front at the limit", simple("requirements.max_upfront=120000"), Own, "");
        row("term", simple("requirements.max_term_months=11"), Lease, "term", "12 months");
        row("budget", simple("requirements.max_cash_per_year=140159"), Lease, "budget");
        row("budget at the limit", simple("requirements.max_cash_per_year=140160"), Lease, "");
        row("the closing is no budget",
            simple("finance.horizon_months=6 own.resale_decline=0 requirements.max_cash_per_year=100000"), Own,
            "budget");
        row("ruled out", simple("lease.ruled_out=No"), Lease, "ruled_out", "“No”");
        row("unserved", simple("w.average_gpus=10 lease.capacity_gpus=8"), Lease, "unserved", "20%");
        row("never starts", simple("spot.lead_months=12"), Spot, "never_starts");
        row("today has started", simple("cloud.lead_months=12"), Cloud, "");
    }

    void gates()
    {
        QFETCH(const Scenario, scenario);
        QFETCH(const int, option);
        QFETCH(const QString, gate);
        QFETCH(const QString, reason);
        const Evaluation evaluation = evaluate(scenario);
        QCOMPARE(gatesOf(evaluation.options[option]).join(u' '), gate);
        VERIFY_CONTAINS(exclusionText(evaluation, option), reason);
    }

    void tiesGoToTodayThenToTheFile()
    {
        const QString dear = "lease.price_per_gpu_hour=9 own.node_price=1e6 ";
        QCOMPARE(evaluate(simple(dear + "today=spot spot.price_per_gpu_hour=5")).verdict.winner, Spot);
        QCOMPARE(evaluate(simple("own.node_price=140160")).verdict.winner, Lease);
    }

    void closeCallsEndAtFivePercent()
    {
        // The lease costs $140,160, which is 5% more than $133,485.71.
        QCOMPARE(evaluate(simple("own.node_price=133485.72")).verdict.grade, Grade::CloseCall);
        QVERIFY(evaluate(simple("own.node_price=133485")).verdict.grade != Grade::CloseCall);
    }

    void aSmallLeadThatWinsInEveryFutureIsNoCloseCall()
    {
        // 2% below the lease, and only the cloud's price is in doubt.
        Scenario scenario = simple("own.node_price=137400");
        scenario.uncertainty = {{"cloud.price_per_gpu_hour", Distribution::Uniform, 4, 6}};
        QCOMPARE(evaluate(scenario).verdict.chance, 1);
        QCOMPARE(evaluate(scenario).verdict.grade, Grade::Robust);
        // The lease wins below $1.96, which is two times in five.
        scenario.uncertainty = {{"lease.price_per_gpu_hour", Distribution::Uniform, 1.8, 2.2}};
        COMPARE_NEAR(evaluate(scenario).verdict.chance.value_or(0), 0.6, 0.1);
        QCOMPARE(evaluate(scenario).verdict.grade, Grade::CloseCall);
    }

    void aChanceIsNeverRoundedUpToAnotherGrade()
    {
        QCOMPARE(tenthsOf(0.89), 8);
        QCOMPARE(tenthsOf(0.9), 9);
        QCOMPARE(tenthsOf(0.49), 4);
        QCOMPARE(tenthsOf(0.68), 7);
    }

    void gpusByTheHourCanRunShort()
    {
        // Spot is to be had half as often, and the cloud costs a quarter more.
        COMPARE_MONEY(stressed(evaluate(simple("spot.availability=80%")), Stress::GpusRunShort, Spot).presentCost,
                      12 * 5840 * (0.4 * 4 + 0.6 * 6.25));
    }

    void aHybridOfTheSameSizeIsNoRunnerUp()
    {
        Scenario scenario = simple("own.node_price=1e6");
        Option twin = scenario.options.at(Lease);
        twin.id = "twin";
        twin.overflow = QStringList("cloud");
        scenario.options << twin;
        QCOMPARE(evaluate(scenario).verdict.runnerUp, Spot);
    }

    void stressesKeepTheFirstTrancheSigned()
    {
        const Evaluation plain = evaluate(simple("own.resale_decline=0.5"));
        // Demand changes from month 5 on.
        COMPARE_MONEY(stressed(plain, Stress::DemandHalves, Cloud).presentCost, 4 * 29'200 + 8 * 14'600);
        COMPARE_MONEY(stressed(plain, Stress::DemandHalves, Lease).presentCost, 12 * 11'680);
        COMPARE_MONEY(stressed(plain, Stress::DemandDoubles, Lease).presentCost, 12 * 11'680 + 8 * 29'200);
        COMPARE_MONEY(stressed(plain, Stress::NoResale, Own).presentCost, 120'000);

        const Evaluation renewed = evaluate(simple("finance.horizon_months=24"));
        COMPARE_MONEY(stressed(renewed, Stress::DemandDoubles, Lease).presentCost,
                      12 * 11'680 + 4 * 29'200 + 24 * 11'680);
        COMPARE_MONEY(stressed(renewed, Stress::PricesFall, Lease).presentCost, 12 * 11'680 * 1.8);
        COMPARE_MONEY(stressed(renewed, Stress::PricesRise, Lease).presentCost, 12 * 11'680 * 2.2);

        // A lead of 3 months becomes 6, and one of 7 passes the horizon.
        const Evaluation late = evaluate(simple("lease.lead_months=3 lease.setup_cost=1000 own.lead_months=7"));
        COMPARE_MONEY(stressed(late, Stress::MoveOverruns, Lease).presentCost, 1750 + 6 * 29'200 + 6 * 11'680);
        COMPARE_MONEY(stressed(late, Stress::MoveOverruns, Own).presentCost, 12 * 29'200);
    }

    void workThatLandsOnAnExcludedOptionIsFlagged()
    {
        const Evaluation evaluation = evaluate(simple("compliance=contract lease.meets=contract"));
        QCOMPARE(stressed(evaluation, Stress::DemandDoubles, Lease).spillsOnto, Cloud);
        QVERIFY(!stressed(evaluation, Stress::DemandHalves, Lease).spillsOnto);
        VERIFY_CONTAINS(stressLines(evaluation).join(u' '), "would land on cloud, which is excluded");
    }

    void sentences_data()
    {
        QTest::addColumn<Scenario>("scenario");
        QTest::addColumn<QString>("expected");
        const QString noOwning = "own.node_price=1e6 ";
        const QString noMetal = noOwning + "lease.price_per_gpu_hour=6 ";
        QTest::newRow("buy") << simple() << "Buy 8 GPUs to keep for 12 months from January 2027";
        QTest::newRow("singular") << simple(noOwning + "lease.term_months=1 lease.gpus_per_node=1 w.average_gpus=1")
                                  << "Lease 1 GPU (lease) for 1 month from";
        QTest::newRow("commit") << simple(noOwning + "lease.kind=committed")
                                << "Commit to 8 GPUs at lease for 12 months";
        QTest::newRow("burst")
            << loadCase("burst")
            << "Lease 112 GPUs (lease-burst) for 12 months from January 2027 Send the peaks to cloud.";
        QTest::newRow("split") << loadCase("regulated-split")
                               << "Sign in January 2027. Run training on split. Run serving on cloud.";
        QTest::newRow("stay") << simple(noMetal + "spot.price_per_gpu_hour=6")
                              << "Stay on cloud: about 8 GPUs by the hour, with no term";
        // 12 × 5,840 × (6 − 4)
        QTest::newRow("best dedicated") << simple(noMetal)
                                        << "The best dedicated option, lease, would cost $140k more.";
        QTest::newRow("long term") << simple("own.term_months=36")
                                   << "The hardware has 24 months of service left at the horizon";
        QTest::newRow("what a requirement costs")
            << simple("requirements.max_upfront=0") << "Excluding own (Up front) costs $20.2k.";
        QTest::newRow("today fails") << loadCase("hospital")
                                     << "Today’s option fails the requirements, and the move takes 3 months.";
        QTest::newRow("nothing eligible")
            << simple("compliance=contract requirements.max_upfront=0")
            << "No option meets the requirements The cheapest option that fails only one is lease, at $140k.";
        QTest::newRow("poor goodput today")
            << simple("cloud.interruptions_per_day=2") << "Only 31% of today’s GPU-hours";
        QTest::newRow("mostly elsewhere")
            << simple(noMetal + "spot.availability=0.2") << "Only 20% of the work runs on spot.";
        QTest::newRow("partly elsewhere")
            << simple(noMetal + "spot.availability=0.6") << "Send what finds no room there to cloud.";
        QTest::newRow("a vendor")
            << simple(noOwning +
                      "lease.provider=Acme lease.gpu=H100 lease.signature_month=2 lease.lead_months=1 w.kind=training")
            << "Lease 8 × H100 from Acme for 12 months from April 2027 Sign in March 2027.";
        QTest::newRow("a small base")
            << simple(
                   noOwning +
                   "w.average_gpus=32 lease.capacity_gpus=8 lease.overflow=spot lease.price_per_gpu_hour=1 spot.price_per_gpu_hour=4.9")
            << "Run the rest, which is most of the work, on spot.";
        QTest::newRow("a renewal") << simple(noOwning + "today=lease")
                                   << "Renew 8 GPUs (lease) for 12 months from January 2027";
        QTest::newRow("a quote under a trend") << simple(noOwning + "lease.signature_month=2 finance.price_trend=-10%")
                                               << "until it is signed, from $2 a GPU-hour to $1.97 a GPU-hour.";
        QTest::newRow("signed too soon")
            << simple() << "own is signed sooner than preparation and hiring allow, which is after 2 months.";
        // The cloud's 350,400, against the lease's 140,160 and the 120,000 of owning.
        QTest::newRow("what compliance costs")
            << simple("compliance=single_tenant cloud.meets=single_tenant lease.meets=contract")
            << "Over 12 months, compliance at “Single tenant” costs $210k more than at “Contract”, and $230k more than none.";
        QTest::newRow("today's hardware is bought again")
            << simple("today=own own.months_left=3 own.node_price=900k")
            << "Staying put includes buying today’s GPUs again after 3 months, for $900k.";
        QTest::newRow("names are not patterns")
            << simple(noMetal + "spot.name=%2%n") << "Move to %2%n in January 2027, by the hour";
    }

    void sentences()
    {
        QFETCH(const Scenario, scenario);
        QFETCH(const QString, expected);
        const Evaluation evaluation = evaluate(with(scenario, "first_month=2027-01"));
        VERIFY_CONTAINS((QStringList(verdictHeadline(evaluation)) + verdictPlan(evaluation) + verdictNotes(evaluation) +
                         scenarioWarnings(evaluation))
                            .join(u' '),
                        expected);
    }

    void aNegativeSavingSaysSo()
    {
        // 2,326,217 − 1,484,068
        const KeyFigure saving = keyFigure(evaluate(loadCase("hospital")), Figure::Saving);
        QCOMPARE(saving.value, "$842k");
        QCOMPARE(saving.caption, "more than today");
        VERIFY_CONTAINS(saving.explanation, "This plan costs $842,1");
        QVERIFY(!saving.explanation.contains(u'−'));
    }

    void aRenewalThatIsNotSignedIsNotOwed()
    {
        // Six months at $11,680 lie past the horizon, of a second term or of the first.
        const auto detailFor = [](const QString& term) {
            return keyFigure(evaluate(simple("own.ruled_out=No lease.term_months=" + term)), Figure::Committed).detail;
        };
        QCOMPARE(detailFor("9"), "$70.1k later, if renewed");
        QCOMPARE(detailFor("18"), "$70.1k owed later");
    }

    void theChanceIsTakenFromMoreTrialsWhereItMatters()
    {
        // Spot at $4 wins unless the cloud's price is drawn below that.
        const auto between = [](double low, double high) {
            Scenario scenario = simple("lease.ruled_out=No own.ruled_out=No cloud.price_per_gpu_hour=4.1");
            scenario.uncertainty = {{"cloud.price_per_gpu_hour", Distribution::Uniform, low, high}};
            return scenario;
        };
        // Three standard errors of 4,000 trials.
        COMPARE_NEAR(evaluateInFull(between(3.7, 4.7)).verdict.chance.value_or(0), 0.7, 0.022);
        // 128 trials cannot tell these from the 90% at which a close call ends.
        QCOMPARE(evaluate(between(3.87, 4.87)).verdict.grade, Grade::CloseCall);
        QCOMPARE(evaluate(between(3.93, 4.93)).verdict.grade, Grade::Robust);
    }

    void matrixRow_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<Rule>("rule");
        QTest::addColumn<Lean>("lean");
        const auto row = [](const char* settings, Rule rule, Lean lean) {
            QTest::newRow(settings) << settings << rule << lean;
        };
        row("utilization=54.9%", Rule::Utilization, Lean::Cloud);
        row("utilization=55%", Rule::Utilization, Lean::Neutral);
        row("utilization=65%", Rule::Utilization, Lean::Neutral);
        row("utilization=65.1%", Rule::Utilization, Lean::BareMetal);
        row("utilization=70% thresholds.high_utilization=75%", Rule::Utilization, Lean::Neutral);
        row("run_hours=7.9", Rule::RunLength, Lean::Cloud);
        row("run_hours=8", Rule::RunLength, Lean::Neutral);
        row("run_hours=72", Rule::RunLength, Lean::Neutral);
        row("run_hours=73", Rule::RunLength, Lean::BareMetal);
        row("run_hours=1 w.kind=inference", Rule::RunLength, Lean::Neutral);
        row("spend=50000", Rule::Spend, Lean::Cloud);
        row("spend=50001", Rule::Spend, Lean::BareMetal);
        row("compliance=contract", Rule::Compliance, Lean::Neutral);
        row("w.compliance=single_tenant", Rule::Compliance, Lean::BareMetal);
        row("w.max_latency_ms=10", Rule::Latency, Lean::BareMetal);
        row("w.max_latency_ms=11", Rule::Latency, Lean::Neutral);
        row("team.maturity=none", Rule::Team, Lean::Cloud);
        row("team.maturity=mlops", Rule::Team, Lean::BareMetal);
        row("w.forecastable=false", Rule::Predictability, Lean::Cloud);
        row("w.burstiness=0.3", Rule::Workload, Lean::BareMetal);
        row("w.kind=inference w.burstiness=0.5", Rule::Workload, Lean::Neutral);
        row("w.kind=inference w.burstiness=0.51", Rule::Workload, Lean::Cloud);
        row("w.average_gpus=63", Rule::Scale, Lean::Cloud);
        row("w.average_gpus=64", Rule::Scale, Lean::Neutral);
        row("w.average_gpus=256", Rule::Scale, Lean::BareMetal);
        row("finance.horizon_months=11", Rule::Horizon, Lean::Cloud);
        row("finance.horizon_months=12", Rule::Horizon, Lean::Neutral);
    }

    void matrixRow()
    {
        QFETCH(const QString, settings);
        QFETCH(const Rule, rule);
        QFETCH(const Lean, lean);
        QCOMPARE(matrixOf(simple(settings), 0).rows[static_cast<size_t>(rule)].lean, lean);
    }

    void matrixOverall()
    {
        // Spend, team and scale lean to the cloud, and utilization to bare metal.
        QCOMPARE(matrixOf(simple(), 0).lean, Lean::Cloud);
        QCOMPARE(matrixOf(simple("team.maturity=mlops"), 0).lean, Lean::Neutral);
        QCOMPARE(matrixOf(simple("w.max_latency_ms=5"), 0).lean, Lean::BareMetal);
        QVERIFY(matrixOf(loadCase("growth-and-split"), 0).splitPattern);
        QVERIFY(!matrixOf(twoWorkloads(), 0).splitPattern);

        const QString all = "w.average_gpus=501 team.maturity=infrastructure team.has_facility=true ";
        QVERIFY(matrixOf(simple(all), 0).ownOrLease.favoursOwning());
        for (const char* lacking :
             {"w.average_gpus=500", "utilization=80%", "team.maturity=mlops", "team.has_facility=false"})
            QVERIFY(!matrixOf(simple(all + lacking), 0).ownOrLease.favoursOwning());
    }

    void reconciliationGivesTheCause()
    {
        // A peak of 400 leased at $2 against an average of 80 on spot at $4.
        const QString large = "w.average_gpus=80 team.maturity=mlops own.node_price=1e6 ";
        QCOMPARE(
            reconciliationSentence(evaluate(simple(large + "utilization=20%"))),
            "The decision matrix leans to bare metal (Spend, Team, Scale), but lease costs 150% more, above all for GPUs that stand idle.");
        QCOMPARE(reconciliationSentence(evaluate(simple(large))), "The decision matrix leans the same way.");
        VERIFY_CONTAINS(reconciliationSentence(evaluate(simple(large + "requirements.max_term_months=6"))),
                        "every leased or owned option is excluded");
        VERIFY_CONTAINS(reconciliationSentence(evaluate(simple(large + "lease.setup_cost=5e6 lease.lead_months=9"))),
                        "above all for the move");
    }
};

RACKONER_SUITE(VerdictTest)
#include "verdict_test.moc"
