#include "model/analysis/sensitivity/refresh_policies.h"
#include "model/costs/migration/fabric.h"
#include "model/export/json/json_report.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/typing.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonObject>

using namespace rackoner;
using namespace rackoner::test;

class DealsTest : public QObject {
    Q_OBJECT

private slots:
    void line_data()
    {
        QTest::addColumn<int>("option");
        QTest::addColumn<Line>("line");
        QTest::addColumn<double>("total");
        const auto row = [](const char* settings, int option, Line line, double total) {
            QTest::newRow(settings) << option << line << total;
        };
        row("lease.discount=25%", Lease, Line::Gpus, 12 * 11'680 * 0.75);
        row("own.discount=10% own.resale_decline=0.5", Own, Line::Gpus, 54'000);
        row("cloud.discount=20% spot.availability=0", Spot, Line::Gpus, 12 * 29'200 * 0.8);

        row("cloud.credits=50k", Cloud, Line::Credits, -50'000);
        row("cloud.credits=1M cloud.credits_expire_months=3", Cloud, Line::Credits, -3 * 29'200);
        row("cloud.credits=1M cloud.min_fte=1 finance.cost_per_fte=100k", Cloud, Line::Credits, -12 * 29'200);
        // Today's credits pay today's bill until cutover, and whatever overflows there.
        row("cloud.credits=1M lease.lead_months=2", Lease, Line::Credits, -2 * 29'200);
        row("cloud.credits=1M spot.availability=0.5", Spot, Line::Credits, -12 * 14'600);
        row("cloud.credits=1M spot.speed=1", Spot, Line::Credits, 0);

        // AWS's steps: 10 TB at 0.09, 40 at 0.085 and 10 at 0.07.
        row("w.egress_tb_per_month=60 cloud.egress_per_gb=0.09 cloud.egress_tiers=10:0.085;50:0.07;150:0.05", Cloud,
            Line::Network, 12 * (900 + 3400 + 700));
        // AWS Enterprise Support on a bill of $2M is $94,500.
        row("spend=2M cloud.support_rate=10% cloud.support_tiers=150k:7%;500k:5%;1M:3%", Cloud, Line::Support,
            12 * 94'500);
        row("cloud.support_rate=10% cloud.support_minimum=5000", Cloud, Line::Support, 12 * 5000);
        row("cloud.support_minimum=5000 lease.overflow=cloud", Lease, Line::Support, 0);
        // One job, 365 checkpoints a month, half of them sent.
        row("w.checkpoint_hours=2 w.checkpoint_gb=100 w.checkpoint_egress_share=50% cloud.egress_per_gb=0.1", Cloud,
            Line::Network, 12 * 1825);
        // 23 writes of 360 s each run.
        row("w.checkpoint_hours=1 w.checkpoint_gb=360 spot.storage_gb_per_second=1", Spot, Line::Gpus,
            12 * 23'360 * 26.3 / 24);
        row("finance.cost_per_fte=200k lease.min_fte=1 finance.staff_turnover=20% finance.replacement_months=6", Lease,
            Line::Staff, 220'000);

        // Five months' prepayment is sunk. The renewal is paid for seven.
        row("today=lease lease.months_left=5 lease.prepay_share=0.5", Lease, Line::Gpus, 5 * 5840 + 7 * 11'680);
        row("today=lease lease.months_left=5 lease.prepay_share=0.5 cloud.lead_months=2 lease.ruled_out=No", Cloud,
            Line::Exit, 3 * 5840);
        row("today=lease lease.months_left=1 lease.prepay_share=0.5 cloud.lead_months=2", Cloud, Line::UntilCutover,
            5840 + 11'680);
        row("today=lease lease.term_months=36 lease.months_left=20 lease.ruled_out=No", Cloud, Line::Exit, 20 * 11'680);
        row("lease.months_left=5 lease.prepay_share=0.5", Lease, Line::Gpus, 12 * 11'680);
        // A year old: worth half now, and a quarter at the horizon.
        row("today=own own.term_months=36 own.months_left=24 own.resale_decline=0.5 own.ruled_out=No", Cloud,
            Line::Exit, -60'000);
        row("today=own own.term_months=48 own.months_left=36 own.resale_decline=0.5", Own, Line::Gpus, -30'000);
        row("today=own own.term_months=36 own.months_left=6", Own, Line::Gpus, 120'000);
    }

    void line()
    {
        QFETCH(const int, option);
        QFETCH(const Line, line);
        QFETCH(const double, total);
        COMPARE_MONEY(evaluate(simple(QTest::currentDataTag())).options[option].statement.totals[line], total);
    }

    void aRunningContractRenewsWhenItEnds()
    {
        const OptionResult lease =
            evaluate(simple("today=lease lease.months_left=5 lease.prepay_share=0.5")).options[Lease];
        COMPARE_MONEY(lease.statement.upfront, 0);
        COMPARE_MONEY(lease.statement.cash[5], 5840 + 12 * 5840);
        COMPARE_MONEY(lease.statement.committed, 0);
        COMPARE_MONEY(lease.statement.underContract, 5 * 5840);
        const QJsonObject json =
            evaluationJson(evaluate(simple("today=lease lease.months_left=5"))).value("options")[Lease].toObject();
        COMPARE_MONEY(json["committed"].toDouble(), 5 * 11'680);
        QCOMPARE(json["newly_committed"], 0);
        VERIFY_CONTAINS(errorOf([] { simple("lease.months_left=13"); }), "must not be above term_months");
    }

    void spendIsAtThePriceReallyPaid()
    {
        Scenario scenario = simple("cloud.discount=20%");
        QCOMPARE(monthlySpend(scenario), 23'360);
        setPricePaid(scenario, 2, {0, Hold::Peak});
        QCOMPARE(scenario.options.at(Cloud).pricePerGpuHour, 2.5);
    }

    void aPriceTypedBeforeItsUnitIsKept()
    {
        Option quote = simple("lease.price_per_gpu_hour=16000").options.at(Lease);
        setQuoteUnit(quote, QuoteUnit::NodeMonth);
        QCOMPARE(quote.pricePerGpuHour, 16'000.0 / 5840);
        setQuoteUnit(quote, QuoteUnit::NodeHour);
        QCOMPARE(quote.pricePerGpuHour, 16'000.0 / 5840);
    }

    void tokens()
    {
        // $5 an hour for 3.6 million tokens.
        COMPARE_NEAR(
            evaluate(simple("w.tokens_per_gpu_second=1000")).options[Cloud].costPerMillionTokens[0].value_or(0),
            5 / 3.6, 1e-12);
    }

    void fabric()
    {
        const Option own =
            simple("own.node_price=250k own.fabric_port_price=10k own.fabric_cable_price=300").options.at(Own);
        const FabricEstimate estimate = estimateFabric(own, 64);
        QCOMPARE(estimate.switches, 5);
        QCOMPARE(estimate.cables, 128);
        QCOMPARE(estimate.extrasShare, 678'400.0 / 2'000'000);
        QCOMPARE(estimateFabric(own, 8).cost, 0);
    }

    void refreshPoliciesBuyAsOftenAsTheyMust()
    {
        const std::vector<RefreshPolicy> policies = refreshPolicies(simple("finance.horizon_months=72"), Own);
        const std::array purchases{3, 2, 2, 2, 1};
        QCOMPARE(policies.size(), purchases.size());
        for (size_t i = 0; i < purchases.size(); ++i)
            COMPARE_MONEY(policies[i].expectedCost, purchases[i] * 120'000);
    }

    void tiersAndSourcesSurviveSaving()
    {
        Scenario scenario = simple("cloud.egress_tiers=10TB:$0.085;50:0.07");
        const InputRef tiers{&inputOf<&Option::egressTiers>(), Cloud};
        tiers.setSource(scenario, Source{Origin::Published, "List", "2026-05"});
        QCOMPARE(valueText(scenario, tiers), "10 TB: $0.085; 50 TB: $0.07");
        QVERIFY(readScenario(writeScenario(scenario, {})).scenario == asSaved(scenario));
        VERIFY_CONTAINS(errorOf([] { simple("cloud.egress_tiers=50:0.07;10:0.085"); }), "rising");
    }

    void editsKeepReferencesInStep()
    {
        Scenario scenario = twoWorkloads("lease.overflow=spot lease.serves=w,v own.serves=v");
        setInput(scenario, {&inputOf<&Option::id>(), Cloud}, QString("aws"));
        QCOMPARE(scenario.today, QStringList("aws"));
        QCOMPARE(duplicate(scenario, {Section::Option, Lease}).name(scenario), "lease-2");
        remove(scenario, {Section::Option, Spot});
        QVERIFY(!scenario.options.at(Lease).isHybrid());
        VERIFY_CONTAINS(errorOf([&] { remove(scenario, {Section::Option, Cloud}); }), "in use today");
        VERIFY_CONTAINS(errorOf([copy = scenario]() mutable {
                            remove(copy, {Section::Workload, 1});
                        }),
                        "own serves only v");
        remove(scenario, {Section::Workload, 0});
        QCOMPARE(scenario.options.at(Lease).serves, QStringList("v"));
    }
};

RACKONER_SUITE(DealsTest)
#include "deals_test.moc"
