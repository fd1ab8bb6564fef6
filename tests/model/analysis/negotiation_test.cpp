#include "model/decision/evaluation.h"
#include "model/explain/explanation.h"
#include "model/ranking/appraising.h"
#include "model/ranking/search.h"
#include "model/start/starter.h"
#include "model/text/negotiation_text.h"
#include "tests/support/rounds.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// The lease against spot at $4, which is always there.
Negotiation ofLease(const QString& settings = {})
{
    return negotiate(simple("own.ruled_out=No " + settings), Lease);
}

LeverWorth worthIn(const Negotiation& negotiation, Lever lever)
{
    const auto found = std::ranges::find(negotiation.levers, lever, &LeverWorth::lever);
    return found == negotiation.levers.end() ? LeverWorth{.worth = qQNaN()} : *found;
}

double leastCostOf(const Scenario& scenario)
{
    const Ranking ranking = rank(Forecast(scenario));
    return ranking.options[ranking.winner.value_or(0)].expectedCost;
}

} // namespace

class NegotiationTest : public QObject {
    Q_OBJECT

private slots:
    void theWalkAwayPriceIsTheSameWhetherItWinsOrNot()
    {
        for (const char* price : {"0", "2", "5"}) {
            const Negotiation negotiation = ofLease(QString("lease.setup_cost=7008 lease.price_per_gpu_hour=") + price);
            COMPARE_NEAR(negotiation.walkAway.price.value_or(0), 4 - 7008.0 / 70'080, 1e-6);
            QCOMPARE(negotiation.walkAway.outcome, WalkAway::Outcome::Ties);
            QCOMPARE(negotiation.wins, price[0] != '5');
        }
        QCOMPARE(walkAwayFinding(ofLease("lease.price_per_gpu_hour=5")),
                 "Walk away above $4 a GPU-hour. The quote has to come down by 20%.");
        // A node that is worthless after a year may cost a year of the lease.
        COMPARE_NEAR(negotiate(simple(), Own).walkAway.price.value_or(0), 140'160, 0.01);
    }

    void theAlternativeIsSearchedAfresh()
    {
        // With the cheaper cloud, the lease has 32 GPUs. Without it, it has 40, and sends 4.5 to today's: $107 an hour.
        Scenario scenario = evenlySpread("lease.overflow=auto");
        const Negotiation negotiation = negotiate(scenario, Spot);
        QVERIFY(negotiation.wins);
        COMPARE_MONEY(negotiation.walkAway.without.value_or(PricedCase()).cost(), 107 * 8760);
        // Held at 32 GPUs, it would tie at 64 + 8 p = 107. Sized afresh, it ties at 80 + 4.5 p = 107.
        COMPARE_NEAR(negotiation.walkAway.price.value_or(0), 6, 1e-5);
    }

    void itSaysIfNoPriceWouldDo()
    {
        QCOMPARE(ofLease("lease.setup_cost=300k").walkAway.outcome, WalkAway::Outcome::NoPrice);
        VERIFY_CONTAINS(walkAwayFinding(ofLease("lease.setup_cost=300k")), "even if it were free");
        QVERIFY(!ofLease("lease.setup_cost=300k").counter);
        VERIFY_CONTAINS(walkAwayFinding(ofLease("requirements.max_term_months=6")), "is excluded (Term)");
        VERIFY_CONTAINS(walkAwayFinding(ofLease("compliance=contract lease.meets=contract")), "no plan without lease");
        VERIFY_CONTAINS(errorOf([] { ofLease("today=lease lease.months_left=6"); }), "signed and running");
    }

    void aLimitOnMoneyCapsThePrice()
    {
        // Half of 70,080 hours is prepaid.
        const Negotiation negotiation = ofLease("lease.prepay_share=50% requirements.max_upfront=105120");
        QCOMPARE(negotiation.walkAway.outcome, WalkAway::Outcome::Jumps);
        COMPARE_NEAR(negotiation.walkAway.price.value_or(0), 3, 1e-4);
    }

    void eachQuoteTiesAtItsWalkAwayPrice_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"api-bill", "mixed-fleet", "startup", "loan-or-lease", "consumer-inference"})
            QTest::newRow(id) << id;
    }

    void eachQuoteTiesAtItsWalkAwayPrice()
    {
        QFETCH(const QString, id);
        const Scenario scenario = fromTemplate(id);
        int ties = 0;
        for (int o = countOf(scenario.options) - 1; o >= 0 && ties < roundsOf(10); --o) {
            const WalkAway walkAway = canNegotiate(scenario, o) ? negotiate(scenario, o).walkAway : WalkAway();
            if (walkAway.outcome != WalkAway::Outcome::Ties)
                continue;
            ++ties;
            Scenario repriced = scenario;
            repriced.options[o].setNetPrice(walkAway.price.value_or(0));
            const Forecast forecast(repriced);
            const double taken = walkAway.with.row == o ? rank(forecast).options[o].expectedCost
                                                        : appraise(Search(forecast).futures(), walkAway.with.row,
                                                                   walkAway.with.plan.decisions)
                                                              .expectedCost;
            Scenario refused = repriced;
            refused.options[o].ruledOut = "No";
            COMPARE_NEAR(taken, leastCostOf(refused), 1);
        }
        QVERIFY(ties >= 2);
    }

    void termsAreWorthWhatTheySave()
    {
        const Negotiation negotiation = ofLease("lease.lead_months=2 w.storage_tb=10 lease.storage_per_tb_month=100");
        // A month of the lease and its storage in place of the cloud, over the 11 months that are then paid.
        COMPARE_MONEY(worthIn(negotiation, Lever::EarlierDelivery).worth, 29'200 - 12'680);
        COMPARE_NEAR(worthIn(negotiation, Lever::EarlierDelivery).inPrice.value_or(0), 16'520.0 / (11 * 5840), 1e-4);
        COMPARE_MONEY(worthIn(negotiation, Lever::IncludedStorage).worth, 10 * 1000);
        QCOMPARE(negotiation.levers.front().lever, Lever::EarlierDelivery);
        QCOMPARE(worthIn(negotiation, Lever::MorePrepaid).worth, 0);

        // A tenth of each month's rent is paid at once. At 10% a year, twelve monthly dollars are worth 11.4005.
        COMPARE_NEAR(worthIn(ofLease("finance.discount_rate=10%"), Lever::MorePrepaid).worth, -1168 * (12 - 11.4005),
                     0.1);

        const Negotiation twoYears = ofLease("finance.horizon_months=24 lease.term_months=24");
        COMPARE_MONEY(worthIn(twoYears, Lever::StepDown).worth, 0.05 * 12 * 11'680);
        COMPARE_NEAR(worthIn(twoYears, Lever::StepDown).inPrice.value_or(0), 2 / 0.975 - 2, 1e-4);
    }

    void aRampIsWorthTheGpusThatAreNotNeededYet()
    {
        Scenario scenario = simple("w.average_gpus=16 own.ruled_out=No");
        scenario.workloads[0].monthlyFactors = {0.5, 0.5, 0.5, 1};
        COMPARE_MONEY(worthIn(negotiate(scenario, Lease), Lever::Ramp).worth, 3 * 11'680);
    }

    void anExitFeeIsWorthSomethingOnlyIfDemandMayFall()
    {
        const QString threeYears =
            "finance.horizon_months=36 lease.term_months=36 w.average_gpus=64 lease.overflow=cloud lease.capacity_gpus=64 ";
        QCOMPARE(worthIn(ofLease(threeYears), Lever::LowerExitFee).worth, 0);
        QVERIFY(worthIn(ofLease(threeYears + "finance.demand_uncertainty=80%"), Lever::LowerExitFee).worth > 0);
    }

    void aLongerTermNeedsALowerPriceWhilePricesFall()
    {
        // Two years at $2 and then $1 are as good as 24 months at $1.50.
        const Negotiation negotiation = ofLease("finance.horizon_months=24 finance.price_trend=-50%");
        COMPARE_MONEY(worthIn(negotiation, Lever::LongerTerm).worth, -70'080);
        COMPARE_NEAR(worthIn(negotiation, Lever::LongerTerm).inPrice.value_or(0), -0.5, 1e-4);
        const auto priceAt = [&](int months) {
            return std::ranges::find(negotiation.byTerm, months, &TermPrices::months)->asGood.value_or(0);
        };
        QCOMPARE(priceAt(12), 2);
        COMPARE_NEAR(priceAt(24), 1.5, 1e-4);
    }

    void theCounterOfferGivesNothingAway()
    {
        // The walk-away price is $3.90, and 25% off would be the rival's price.
        Scenario scenario = simple(
            "own.ruled_out=No lease.price_per_gpu_hour=4.8 lease.setup_cost=7008 spot.name=Rival first_month=2027-01");
        const auto textFor = [](const Scenario& each) {
            return counterOfferText(negotiate(each, Lease), Calendar(each, QDate(2026, 12, 1)));
        };
        const QString text = textFor(scenario);
        VERIFY_CONTAINS(text, "8 GPUs for 12 months from January 2027, at $3.60 a GPU-hour");
        QVERIFY(!text.contains("3.9") && !text.contains("Rival") && !text.contains("$4"));
        // Another walk-away price gives the same text, so it cannot be worked out.
        QCOMPARE(textFor(with(scenario, "lease.setup_cost=10k")), text);
        VERIFY_CONTAINS(textFor(with(scenario, "cloud.price_per_gpu_hour=3.6 cloud.support_rate=50%")), "$3.36");
    }

    void itsNumbersExplainThemselves()
    {
        const Evaluation evaluation = evaluate(simple("own.ruled_out=No lease.lead_months=2"));
        const Expression walkAway = explain(evaluation, {Topic::Kind::WalkAwayPrice, Lease});
        // Two months of the cloud, and ten of the lease, against a year of spot.
        COMPARE_NEAR(walkAway.value(), (12 * 4 - 2 * 5) / 10.0, 1e-6);
        COMPARE_MONEY(walkAway.node().parts.at(0).value(), 280'320);
        COMPARE_MONEY(walkAway.node().parts.at(1).value(), 280'320);
        COMPARE_MONEY(
            explain(evaluation, {Topic::Kind::LeverWorth, Lease, static_cast<int>(Lever::EarlierDelivery)}).value(),
            17'520);
    }
};

RACKONER_SUITE(NegotiationTest)
#include "negotiation_test.moc"
