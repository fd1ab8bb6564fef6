#include "model/analysis/fleet/plan_parts.h"
#include "model/explain/explanation.h"
#include "model/export/json/json_report.h"
#include "model/scenario/edits/edits.h"
#include "model/text/fleet_text.h"
#include "model/text/quote_text.h"
#include "model/text/verdict_text.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace rackoner;
using namespace rackoner::test;

namespace {

constexpr double hoursInYear = 8760;

OptionResult rowOf(const QString& id, const Scenario& scenario)
{
    return evaluate(scenario).options.at(scenario.findRow(id).value_or(-1));
}

/// Training on 96 H100s, with a commitment for 64 and sixteen owned GPUs of half the speed, and inference on 40 others.
Scenario mixedToday(const QString& settings = {})
{
    return twoWorkloads(
        "w.average_gpus=96 w.runs_on=cloud w.gpu_speeds=A100:0.5 v.average_gpus=40 v.runs_on=spot today=lease,own,cloud,spot "
        "lease.kind=committed lease.price_per_gpu_hour=4 lease.provider=A lease.capacity_gpus=64 lease.months_left=12 lease.serves=w "
        "own.gpu=A100 own.term_months=48 own.months_left=12 own.capacity_gpus=16 own.facility_per_month=3000 own.serves=w "
        "cloud.price_per_gpu_hour=6 cloud.provider=A cloud.serves=w spot.kind=on_demand spot.price_per_gpu_hour=1 spot.gpu=L40S spot.serves=v " +
        settings);
}

const char* const rampedLease =
    "finance.horizon_months=24 w.average_gpus=64 lease.term_months=24 lease.capacity_gpus=128 lease.prepay_share=25% "
    "lease.ramp=0:50%;3:100% lease.price_steps=12:90% lease.overflow=cloud ";

} // namespace

class FleetsTest : public QObject {
    Q_OBJECT

private slots:
    void severalHoldingsMakeOneBill()
    {
        // The sixteen do the work of eight, and what they cost to buy is sunk.
        const Evaluation evaluation = evaluate(mixedToday());
        COMPARE_MONEY(rowOf("plan.today", mixedToday()).presentCost,
                      hoursInYear * (64 * 4 + 24 * 6 + 40 * 1) + 12 * 3000);
        QCOMPARE(verdictHeadline(evaluation), "Keep today’s fleet, and renew each part as it ends");
        QCOMPARE(evaluation.order, std::vector{4});
        COMPARE_MONEY(monthlySpend(mixedToday()), 730 * (96 * 6 + 40 * 1));

        const QJsonValue staying = evaluationJson(evaluation)["options"][4];
        QCOMPARE(staying["id"], "plan.today");
        const QJsonArray plan = staying["plan"].toArray();
        QCOMPARE(plan.size(), 4);
        QCOMPARE(plan[1]["option"], "own");
        QCOMPARE(plan[1]["gpus"], 16);
        QCOMPARE(plan[3]["serves"], QJsonArray{"v"});
        COMPARE_NEAR(plan[0]["share_of_work"].toDouble(), 64.0 / 136, 1e-9);
        COMPARE_MONEY(staying["npv_by_workload"]["v"].toDouble(), hoursInYear * 40);
    }

    void theBillStandsBesideTheInvoice()
    {
        using Gap = TodaysBill::Gap;
        const Evaluation evaluation =
            evaluate(mixedToday("cloud.credits=50k lease.prepay_share=50% finance.cost_per_fte=200k own.min_fte=2"));
        const TodaysBill bill = todaysBill(evaluation);
        const double invoiced = 730 * (64 * 4 * 0.5 + 24 * 6 + 40) + 3000;
        COMPARE_MONEY(bill.total, invoiced);
        COMPARE_MONEY(explain(evaluation, {.kind = Topic::Kind::Invoice, .option = evaluation.today}).value(),
                      invoiced);
        QCOMPARE(bill.gapTo(invoiced + 100), Gap::None);
        QCOMPARE(bill.gapTo(invoiced - 50'000), Gap::Credits);
        QCOMPARE(bill.gapTo(invoiced + 730 * 64 * 2), Gap::PrepaidRent);
        // 730 × 440 + 3,000 is $324,200.
        VERIFY_CONTAINS(scenarioWarnings(evaluate(mixedToday("finance.invoice_total=500k"))).join(' '), "$176k more");
    }

    void aHoldingsRowRenewsItAndLetsTheOthersLapse()
    {
        const Scenario scenario = mixedToday("finance.horizon_months=24");
        const double firstYear = hoursInYear * (64 * 4 + 24 * 6 + 40) + 12 * 3000;
        COMPARE_MONEY(rowOf("lease", scenario).presentCost, firstYear + hoursInYear * (64 * 4 + 32 * 6 + 40));
        COMPARE_MONEY(rowOf("cloud", scenario).presentCost, firstYear + hoursInYear * (96 * 6 + 40));
        // Two nodes are bought again.
        COMPARE_MONEY(rowOf("plan.today", scenario).presentCost, 2 * firstYear + 240'000);
    }

    void workIsCountedInItsOwnGpus()
    {
        const Scenario scenario = simple(
            "w.average_gpus=64 w.runs_on=cloud w.gpu_speeds=B200:2 spot.gpu=b200 spot.price_per_gpu_hour=10 today=spot");
        COMPARE_MONEY(rowOf("spot", scenario).presentCost, hoursInYear * 32 * 10);
    }

    void eachWorkloadHasItsOwnSpeed()
    {
        const QString speeds =
            "w.average_gpus=64 w.gpu_speeds=B200:2 v.average_gpus=32 spot.gpu=B200 spot.price_per_gpu_hour=5 ";
        COMPARE_MONEY(rowOf("spot", twoWorkloads(speeds + "v.gpu_speeds=B200:1.6")).presentCost,
                      hoursInYear * 5 * (32 + 20));
        // What cannot run there stays in the cloud.
        COMPARE_MONEY(rowOf("spot", twoWorkloads(speeds + "v.gpu_speeds=B200:0")).presentCost,
                      hoursInYear * 5 * (32 + 32));
    }

    void aNewLeaseIsSizedForWhatTheHoldingLeaves()
    {
        const OptionResult added =
            rowOf("own", simple("w.average_gpus=96 today=lease,cloud lease.capacity_gpus=64 lease.months_left=12 "
                                "own.kind=leased own.price_per_gpu_hour=3 own.overflow=cloud"));
        QCOMPARE(added.capacityGpus, 32);
        COMPARE_MONEY(added.presentCost, hoursInYear * (64 * 2 + 32 * 3));
    }

    void aMonthWithNoWorkStillStoresItsData()
    {
        const Scenario scenario = simple("w.monthly_factors=1;0;2;1.5 w.storage_tb=100 cloud.storage_per_tb_month=200");
        COMPARE_MONEY(rowOf("cloud", scenario).presentCost, 29'200 * (1 + 0 + 2 + 9 * 1.5) + 12 * 100 * 200);
        // After the list, growth goes on from its last month: a doubling in each year.
        COMPARE_MONEY(
            rowOf("cloud", simple("finance.horizon_months=14 w.monthly_factors=1;3 w.growth=100%")).statement.cash[14],
            29'200 * 6);
    }

    void aCampaignRunsAtItsFullPeak()
    {
        const Scenario scenario = simple(
            "w.average_gpus=256 w.job_gpus=256 w.periods=3:6 lease.kind=committed lease.capacity_gpus=64 lease.overflow=cloud");
        COMPARE_MONEY(rowOf("cloud", scenario).presentCost, 1008 * 256 * 5);
        COMPARE_MONEY(rowOf("cloud", scenario).statement.cash[4], 730 * 256 * 5);
        COMPARE_MONEY(rowOf("lease", scenario).presentCost, hoursInYear * 64 * 2 + 1008 * 192 * 5);
    }

    void capacityThatACampaignLeavesGoesBackToOtherWork()
    {
        // While both run, 8 of their 40 GPUs fit. For the rest of month 5, the steady 8 do.
        const Scenario scenario = twoWorkloads(
            "v.average_gpus=32 v.periods=3:6 lease.kind=committed lease.capacity_gpus=8 lease.overflow=cloud");
        COMPARE_MONEY(rowOf("lease", scenario).presentCost, hoursInYear * 8 * 2 + 1008 * 32 * 5);
        COMPARE_MONEY(monthlySpend(scenario), 29'200);
        // The month that stands for a plan is one without the campaign.
        COMPARE_MONEY(rowOf("spot", with(scenario, "spot.lead_months=3")).statement.firstMonth.total(), 23'360);

        const PlanOverTime plan = planOverTime(scenario, Lease, rowOf("lease", scenario).decisions);
        COMPARE_NEAR(plan.peak[4], 40, 1e-6);
        COMPARE_NEAR(plan.average[4], 8 + 32 * 278.0 / 730, 1e-6);
        COMPARE_NEAR(plan.layers.at(0).gpus[4], 8, 1e-6);
        COMPARE_NEAR(plan.layers.at(1).gpus[4], 32 * 278.0 / 730, 1e-4);
    }

    void aBlockIsBoughtOnce()
    {
        const Scenario scenario = simple(
            "w.average_gpus=64 w.periods=3:6;9:6 lease.term_months=2 lease.signature_month=3 lease.renews=false lease.overflow=cloud");
        COMPARE_MONEY(rowOf("lease", scenario).presentCost, 2 * 730 * 64 * 2 + 1008 * 64 * 5);
    }

    void aRampAndPriceSteps()
    {
        const OptionResult lease = rowOf("lease", simple(rampedLease));
        const double rent = 730 * 2 * (3 * 64 + 9 * 128 + 12 * 128 * 0.9);
        COMPARE_MONEY(lease.presentCost, rent);
        COMPARE_MONEY(lease.statement.committed, rent);
        COMPARE_MONEY(lease.statement.upfront, rent / 4);
        COMPARE_NEAR(lease.effectivePrice, rent / (730 * (3 * 64 + 21 * 128)), 1e-9);
    }

    void aQuoteShowsItsPaymentsAndWhatLeavingCosts()
    {
        const Evaluation evaluation =
            evaluate(simple(QString(rampedLease) + "lease.exit_fee_share=50% first_month=2027-01"));
        const TextTable table =
            quoteTerms(evaluation, Lease, Calendar(evaluation.scenario, {})).value_or(QuoteTerms()).schedule;
        QCOMPARE(table.rows.size(), 25);
        // Three quarters of 64 × 730 × $2.
        QCOMPARE(table.rows[1].cells[0].text + ": " + table.rows[1].cells[2].text, "End of Jan 2027: $70,080");
        // Half of the second year's 12 × 128 × 730 × $1.80, less the quarter that was prepaid.
        QCOMPARE(table.rows[12].cells[4].text, "$504,576");
        COMPARE_MONEY(explain(evaluation, table.rows[12].cells[4].topic.value_or(Topic())).value(), 504'576);
        QCOMPARE(table.rows[24].cells[3].text, "$3,980,544");
    }

    void leavingForAFeeBeatsStaying()
    {
        const Scenario scenario = simple(
            "w.average_gpus=64 today=lease lease.price_per_gpu_hour=8 lease.capacity_gpus=64 lease.months_left=10 "
            "lease.exit_fee_share=25% spot.price_per_gpu_hour=2");
        COMPARE_MONEY(rowOf("spot", scenario).presentCost, 730 * 64 * (0.25 * 10 * 8 + 12 * 2));
    }

    void theSmallestOrderHolds()
    {
        QCOMPARE(rowOf("lease", simple("lease.min_gpus=30")).capacityGpus, 32);
        QCOMPARE(rowOf("lease", simple("lease.min_gpus=30 lease.overflow=cloud")).capacityGpus, 32);
    }

    void includedDataAndExtraCosts()
    {
        const QString data = "w.storage_tb=80 lease.storage_per_tb_month=500 lease.included_storage_tb=50 "
                             "w.egress_tb_per_month=12 lease.egress_per_gb=0.1 lease.included_egress_tb=10 ";
        const double bill = hoursInYear * 8 * 2 + 12 * 30 * 500 + 12 * 200;
        COMPARE_MONEY(
            rowOf("lease", simple(data + "lease.extra_costs=Grant:once:-200k;Insurance:monthly:4000")).presentCost,
            bill - 200'000 + 12 * 4000);
        COMPARE_MONEY(rowOf("lease", simple(data + "lease.extra_costs=VAT:share:20%")).presentCost, 1.2 * bill);
    }

    void tokensBearOnlyTheirOwnWorkloadsCosts()
    {
        // A GPU-hour is 3.6 million tokens, and training's storage is none of their business.
        const Scenario scenario =
            twoWorkloads("v.tokens_per_gpu_second=1000 w.storage_tb=500 cloud.storage_per_tb_month=200");
        COMPARE_NEAR(rowOf("cloud", scenario).costPerMillionTokens[1].value_or(0), 5 / 3.6, 1e-9);
        COMPARE_NEAR(explain(evaluate(scenario), {.kind = Topic::Kind::PerMillionTokens, .workload = 1}).value(),
                     5 / 3.6, 1e-9);
    }

    void impossibleInputGetsAPlainMessage_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("lease.ramp=0:80%;3:50%;6:100%") << "A ramp cannot fall";
        QTest::newRow("lease.ramp=0:50%") << "must end with the whole order";
        QTest::newRow("lease.price_steps=12:90%;12:80%") << "later than the one before";
        QTest::newRow("w.periods=3:0") << "A period needs a length";
        QTest::newRow("w.periods=3:6;4:2") << "after the one before has ended";
        QTest::newRow("w.monthly_factors=0;0") << "some demand";
        QTest::newRow("cloud.gpu=T4 w.gpu_speeds=T4:0") << "No on-demand option can run w";
        QTest::newRow("w.periods=12:6") << "No work runs within the horizon of 12";
        QTest::newRow("today=cloud,cloud") << "twice";
        QTest::newRow("w.runs_on=nowhere") << "must be the id of an option";
        QTest::newRow("lease.min_gpus=64 lease.capacity_gpus=8") << "smallest order is 64";
        QTest::newRow(qPrintable("w.monthly_factors=" + QString("1;").repeated(241))) << "at most 240";
    }

    void impossibleInputGetsAPlainMessage()
    {
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorOf([] { simple(QTest::currentDataTag()); }), message);
    }
};

RACKONER_SUITE(FleetsTest)

#include "fleets_test.moc"
