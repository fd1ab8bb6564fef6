#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

class LedgerTest : public QObject {
    Q_OBJECT

private slots:
    void line_data()
    {
        QTest::addColumn<Scenario>("scenario");
        QTest::addColumn<int>("option");
        QTest::addColumn<Line>("line");
        QTest::addColumn<double>("total");
        const auto row = [](const char* name, const Scenario& scenario, int option, Line line, double total) {
            QTest::newRow(name) << scenario << option << line << total;
        };
        row("speed", simple("spot.speed=2"), Spot, Line::Gpus, 12 * 23'360 / 2.0);
        row("spares", simple("spot.spare_share=0.25"), Spot, Line::Gpus, 12 * 23'360 * 1.25);
        row("today's spares are in its bill", simple("cloud.spare_share=0.25"), Cloud, Line::Gpus, 12 * 29'200);
        row("availability", simple("spot.availability=0.75"), Spot, Line::Gpus, 12 * (0.75 * 23'360 + 0.25 * 29'200));
        row("the fallback is always available", simple("cloud.availability=0.1"), Cloud, Line::Gpus, 12 * 29'200);
        row("overflow to spot, then on demand",
            simple("w.average_gpus=16 lease.capacity_gpus=8 lease.overflow=spot spot.availability=0.5"), Lease,
            Line::Gpus, 12 * (11'680 + 23'360 / 2.0 + 29'200 / 2.0));
        row("a split", twoWorkloads("lease.serves=w"), Lease, Line::Gpus, 12 * (11'680 + 14'600));
        row("renewal at the new price", simple("finance.horizon_months=24 finance.price_trend=-50%"), Lease, Line::Gpus,
            12 * 11'680 * 1.5);
        row("rent above the market is a debt", simple("lease.term_months=18 finance.price_trend=-50%"), Lease,
            Line::Gpus, 12 * 11'680 + 6 * 5840);
        row("rent below it is no credit", simple("lease.term_months=18 finance.price_trend=100%"), Lease, Line::Gpus,
            12 * 11'680);
        row("prepayment comes back", simple("lease.term_months=18 lease.prepay_share=0.5"), Lease, Line::Gpus,
            12 * 11'680);
        row("unless the work ends", simple("lease.term_months=18 lease.prepay_share=0.5 finance.work_ends=true"), Lease,
            Line::Gpus, 18 * 11'680);
        row("resale and extras come back", simple("own.term_months=48 own.extras_share=0.2 own.resale_decline=0.25"),
            Own, Line::Gpus, 144'000 - 90'000 - 18'000);
        row("extras do not if the work ends",
            simple("own.term_months=48 own.extras_share=0.2 own.resale_decline=0.25 finance.work_ends=true"), Own,
            Line::Gpus, 144'000 - 90'000);
        row("a refresh", simple("finance.horizon_months=24 own.resale_decline=0.5 finance.price_trend=-0.25"), Own,
            Line::Gpus, 60'000 + 45'000);
        // 10 kW, half busy: colocation 1,000, and power 10 × (0.2 + 0.8 × 0.5) × 730 × 1.5 × 0.1 = 657.
        row("hosting",
            simple(
                "w.average_gpus=4 own.node_kw=10 own.idle_power_share=0.2 own.pue=1.5 own.power_per_kwh=0.1 own.colo_per_kw_month=100 own.facility_per_month=43"),
            Own, Line::Facility, 12 * 1700);
        row("inflation", simple("finance.horizon_months=2 finance.cost_inflation=100% lease.facility_per_month=1000"),
            Lease, Line::Facility, 1000 + 1059.463094);
        row("storage where each workload runs, with no copy",
            twoWorkloads(
                "lease.serves=w w.storage_tb=10 v.storage_tb=3 lease.storage_per_tb_month=50 cloud.storage_per_tb_month=200 lease.overflow_copy_share=0.2"),
            Lease, Line::Storage, 12 * (500 + 600));
        row("the fallback keeps no copy",
            simple("w.storage_tb=10 cloud.storage_per_tb_month=200 cloud.overflow_copy_share=1"), Cloud, Line::Storage,
            12 * 2000);
        row("egress where it runs",
            simple(
                "w.egress_tb_per_month=10 spot.availability=0.6 spot.egress_per_gb=0.01 cloud.egress_per_gb=0.1 spot.network_per_month=40 cloud.network_per_month=999"),
            Spot, Line::Network, 12 * (60 + 400 + 999));
        row("control plane", simple("lease.control_plane_per_month=700"), Lease, Line::ControlPlane, 8400);
        row("support on the whole rent",
            simple(
                "lease.support_rate=0.1 lease.prepay_share=1 lease.control_plane_per_month=300 lease.network_per_month=20"),
            Lease, Line::Support, 12 * 1200);
        row("support at the host's rate", twoWorkloads("lease.serves=w cloud.support_rate=0.1"), Lease, Line::Support,
            12 * 1460);
        row("maintenance, and no support on a purchase",
            simple("own.maintenance_rate=0.1 own.support_rate=50% own.extras_share=1"), Own, Line::Support, 12'000);
        row("the smallest team", simple("finance.cost_per_fte=200000 lease.min_fte=1.5 lease.gpus_per_fte=64"), Lease,
            Line::Staff, 300'000);
        row("staff for each option's GPUs",
            twoWorkloads("lease.serves=w finance.cost_per_fte=200000 lease.gpus_per_fte=8 cloud.gpus_per_fte=16"),
            Lease, Line::Staff, 250'000);
        row("debugging", simple("finance.cost_per_fte=200000 lease.debugging_fte=0.25"), Lease, Line::Debugging,
            50'000);
        row("compliance that is required", simple("w.compliance=contract lease.compliance_per_month=100"), Lease,
            Line::Compliance, 1200);
        row("compliance that only other work requires",
            twoWorkloads("v.compliance=contract lease.serves=w lease.compliance_per_month=100"), Lease,
            Line::Compliance, 0);
        row("setup and overlap", simple("lease.setup_cost=1000 lease.lead_months=2 lease.overlap_months=3"), Lease,
            Line::Setup, 1000 + 3 * 29'200);
        row("overlap stops at the horizon", simple("lease.lead_months=10 lease.overlap_months=9"), Lease, Line::Setup,
            2 * 29'200);
        row("today does not move", simple("cloud.setup_cost=1000 cloud.overlap_months=3"), Cloud, Line::Setup, 0);
        row("today's rent counts in full", simple("today=lease lease.prepay_share=0.75 cloud.lead_months=2"), Cloud,
            Line::UntilCutover, 2 * 11'680);
        row("a lead past the horizon buys nothing", simple("own.lead_months=12"), Own, Line::Gpus, 0);
    }

    void line()
    {
        QFETCH(const Scenario, scenario);
        QFETCH(const int, option);
        QFETCH(const Line, line);
        QFETCH(const double, total);
        COMPARE_MONEY(evaluate(scenario).options[option].statement.totals[line], total);
    }

    void reviewsAddTranchesAsDemandGrows()
    {
        // Demand doubles each year: 8 × 2^(11/12) = 15.1 GPUs in month 12 take 2 nodes, and 30.2 in month 24 take 4.
        const Evaluation evaluation =
            evaluate(simple("finance.horizon_months=24 w.growth=1 own.term_months=36 own.review_months=12"));
        const Statement& own = evaluation.options[Own].statement;
        QCOMPARE(evaluation.options[Own].capacityGpus, 16);
        COMPARE_MONEY(own.cash[0], 240'000);
        COMPARE_MONEY(own.cash[12], 240'000);
        COMPARE_MONEY(own.committed, 240'000);
    }

    void theLargestJobSetsTheSmallestHybrid()
    {
        const QString dear =
            "w.kind=inference w.average_gpus=16 w.utilization=0.25 lease.overflow=cloud lease.price_per_gpu_hour=50 ";
        QCOMPARE(evaluate(simple(dear)).options[Lease].capacityGpus, 8);
        QCOMPARE(evaluate(simple(dear + "w.job_gpus=20")).options[Lease].capacityGpus, 24);
    }

    void aHybridShrinksToFitALimit()
    {
        // Each node takes 12 × 11,680 × 50% = $70,080 up front. Without a limit, the best size is 12 nodes.
        const Scenario burst = with(loadCase("burst"), "lease-burst.prepay_share=0.5 training.kind=inference");
        QCOMPARE(evaluate(with(burst, "requirements.max_upfront=500000")).options[1].capacityGpus, 7 * 8);
        const OptionResult hopeless = evaluate(with(burst, "requirements.max_upfront=1000")).options[1];
        QCOMPARE(hopeless.capacityGpus, 12 * 8);
        QCOMPARE(gatesOf(hopeless), QStringList{"upfront"});
    }

    void presentCostDiscountsEachColumn()
    {
        // $120,000 now, and half of it back in a year, at 25%.
        COMPARE_MONEY(evaluate(simple("finance.discount_rate=0.25 own.resale_decline=0.5")).options[Own].presentCost,
                      120'000 - 48'000);
    }

    void gpusSplitIntoUsefulLostAndIdle()
    {
        // 4 GPUs' work at a goodput of 0.8 keeps 5 of 8 busy.
        const Breakdown lease =
            evaluate(simple("w.average_gpus=4 lease.restart_minutes=360")).options[Lease].statement.totals;
        COMPARE_MONEY(lease.usefulGpus, 12 * 11'680 * 4 / 8.0);
        COMPARE_MONEY(lease.lostGpus, 12 * 11'680 * 1 / 8.0);
        COMPARE_MONEY(lease.idleGpus, 12 * 11'680 * 3 / 8.0);
        const Breakdown spot = evaluate(simple("spot.spare_share=0.25")).options[Spot].statement.totals;
        COMPARE_MONEY(spot.idleGpus, 12 * 23'360 * 0.25);
    }

    void payback()
    {
        COMPARE_NEAR(evaluate(simple()).options[Own].payback.value_or(Payback{}).months, 120'000.0 / 29'200, 1e-9);
        QVERIFY(!evaluate(simple("own.node_price=400000")).options[Own].payback);
        // $78,800 behind after 11 months, and the last step gains 29,200 + 200,000.
        const Payback late =
            evaluate(simple("own.node_price=400000 own.resale_decline=0.5")).options[Own].payback.value_or(Payback{});
        COMPARE_NEAR(late.months, 11 + 78'800.0 / 229'200, 1e-9);
        QVERIFY(late.onlyWithClosing);
    }

    void termFigures()
    {
        const OptionResult lease =
            evaluate(
                simple("finance.horizon_months=20 lease.lead_months=2 lease.prepay_share=0.25 lease.setup_cost=1000"))
                .options[Lease];
        // The renewal's prepayment at month 14 belongs to the next term.
        COMPARE_MONEY(lease.savingInTerm.value_or(0), 12 * (29'200 - 11'680) - 1000);
        COMPARE_MONEY(lease.statement.owedPastHorizon, 6 * 11'680 * 0.75);
        COMPARE_MONEY(lease.statement.committed, 1000 + 12 * 11'680);
    }

    void monthlyBill()
    {
        const Evaluation evaluation =
            evaluate(twoWorkloads("lease.serves=w lease.prepay_share=0.5 own.serves=w own.resale_decline=0.6"));
        COMPARE_MONEY(evaluation.options[Lease].statement.firstMonth.fixed, 11'680);
        COMPARE_MONEY(evaluation.options[Lease].statement.firstMonth.variable, 14'600);
        COMPARE_MONEY(evaluation.options[Own].statement.firstMonth.fixed, 6000);
    }
};

RACKONER_SUITE(LedgerTest)
#include "ledger_test.moc"
