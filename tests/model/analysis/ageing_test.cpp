#include "model/analysis/fleet/ageing.h"
#include "model/analysis/fleet/mark_signed.h"
#include "model/decision/evaluation.h"
#include "model/ranking/search.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/pins.h"
#include "model/scenario/inputs/validation.h"
#include "model/start/follow_up.h"
#include "model/start/starter.h"
#include "model/text/verdict_text.h"
#include "tests/support/rounds.h"
#include "tests/support/scenarios.h"
#include "tests/support/small_scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

Statement stayingPut(const Scenario& scenario)
{
    validate(scenario);
    const Evaluation evaluation = evaluate(scenario);
    return evaluation.options[evaluation.today].statement;
}

Scenario signedFor(Scenario scenario, int row)
{
    markSigned(scenario, row, QDate(2026, 12, 15));
    validate(scenario);
    return scenario;
}

} // namespace

class AgeingTest : public QObject {
    Q_OBJECT

private slots:
    void timePassesAsStayingPutWouldHaveIt()
    {
        const Scenario before = with(
            fromTemplate("mixed-fleet"),
            "first_month=2027-01 finance.cost_inflation=0 finance.price_trend=0 cloud.credits=3M cloud.credits_expire_months=9 training.growth=20%");
        const std::vector<double> then = stayingPut(before).cash;
        // The fourth month cuts the first campaign.
        for (const int months : {1, 4, 6}) {
            Scenario after = before;
            applyOverrides(after, {{"first_month", QString("2027-0%1").arg(1 + months)}}, {},
                           followUpWith(shippedCatalog()));
            const std::vector<double> now = stayingPut(after).cash;
            for (int t = 1; t + months < 30; ++t)
                COMPARE_NEAR(now[t], then[t + months], 1);
        }
    }

    void whatHasEndedIsNamed()
    {
        Scenario scenario = fromTemplate("mixed-fleet");
        const QString notes = age(scenario, 24).join(' ');
        validate(scenario);
        VERIFY_CONTAINS(notes, "Savings plan has ended, and is now up for renewal");
        VERIFY_CONTAINS(notes, "Our A100s has ended, and is no longer in use");
        VERIFY_CONTAINS(notes, "Campaigns is over");
        QCOMPARE(scenario.today, (QStringList{"commit", "cloud", "google"}));
        QCOMPARE(scenario.options[0].credits, 0);
        // 40 × 1.08¹².
        COMPARE_NEAR(scenario.workloads.back().averageGpus, 100.7268, 1e-3);
        QVERIFY(scenario.workloads.back().monthlyFactors.isEmpty());

        Scenario over = simple("w.periods=0:6");
        VERIFY_CONTAINS(errorOf([&] { age(over, 2); }), "All work would be over");
    }

    void aSignedPlanBecomesStayingPut()
    {
        const Scenario before = simple(
            "w.average_gpus=32 finance.horizon_months=14 lease.lead_months=2 lease.prepay_share=25% lease.ramp=0:50%;1:100% lease.overflow=cloud");
        const Scenario after = signedFor(before, Lease);
        QCOMPARE(after.today, (QStringList{"lease", "cloud"}));
        QCOMPARE(after.firstMonth, QDate(2027, 1, 1));
        QCOMPARE(after.pins.at(0).name, "Signed: lease (2027-01)");
        QCOMPARE(after.pins.at(0).state->today, QStringList("cloud"));
        // Two months in the cloud, one half and half, and eleven leased. The prepaid quarter is sunk.
        COMPARE_MONEY(stayingPut(after).total, 730 * (2 * 32 * 5 + 16 * 5 + 0.75 * 2 * (16 + 11 * 32)));
    }

    void aHoldingThatIsLeftEndsWithItsFee()
    {
        const Scenario after = signedFor(
            simple(
                "today=lease lease.price_per_gpu_hour=20 lease.capacity_gpus=8 lease.months_left=10 lease.exit_fee_share=25% spot.lead_months=2"),
            Spot);
        COMPARE_MONEY(stayingPut(after).total, 5840 * (2 * 20 + 0.25 * 8 * 20 + 10 * 4));
    }

    void halfAYearLaterTheFileAsksAboutMoreGpus()
    {
        Scenario scenario = signedFor(
            simple(
                "w.average_gpus=64 w.monthly_factors=1;1;1;1;1;1;1.5 lease.term_months=18 lease.capacity_gpus=64 lease.overflow=cloud"),
            Lease);
        age(scenario, 6);
        const Evaluation evaluation = evaluate(
            with(scenario, "own.kind=leased own.price_per_gpu_hour=3 own.capacity_gpus=32 own.overflow=cloud"));
        QCOMPARE(evaluation.verdict.winner, Own);
        COMPARE_MONEY(evaluation.options[Own].saving, 8760 * 32 * (5 - 3));
    }

    void afterSigningTheHeadlinePromisesNoRenewalThatWillNotCome()
    {
        Scenario scenario = with(fromTemplate("mixed-fleet"), "first_month=2027-01");
        scenario = signedFor(scenario, scenario.findOption("quote-b").value_or(0));
        QCOMPARE(verdictHeadline(evaluate(scenario)), "Keep today’s fleet as it is");
        // Most of its work now runs on leased GPUs, although it is counted in a cloud's.
        QCOMPARE(evaluate(scenario).reconciliation.kind, Reconciliation::Kind::Agrees);
        QVERIFY(!verdictHeadline(evaluate(with(scenario, "spend=400k"))).contains("renew Quote B"));
        age(scenario, 6);
        // Leaving the savings plan a month early would save 0.3%.
        QCOMPARE(evaluate(scenario).verdict.winner, scenario.todayRow());
    }

    void aContractIsNotLeftForATrifle()
    {
        // Spot takes over from a lease of $5 that has ten months left, and can be left for nothing.
        const auto fateAt = [](const char* price) {
            const Scenario scenario = simple(
                QString(
                    "today=lease lease.price_per_gpu_hour=5 lease.capacity_gpus=8 lease.months_left=10 lease.exit_fee_share=0 spot.price_per_gpu_hour=") +
                price);
            return evaluate(scenario).options[Spot].holdings.front().fate;
        };
        QCOMPARE(fateAt("4.99"), Fate::RunsOut);
        QCOMPARE(fateAt("4.9"), Fate::Left);
    }

    void signingKeepsTheTypedPriceAndTheOverlapThatIsToCome()
    {
        const QString later = "finance.horizon_months=14 lease.signature_month=2 ";
        QCOMPARE(signedFor(simple(later + "finance.price_trend=-10%"), Lease).options[Lease].pricePerGpuHour, 2);
        // Two months in the cloud, a third beside the lease, and twelve leased.
        COMPARE_MONEY(stayingPut(signedFor(simple(later + "lease.overlap_months=1"), Lease)).total,
                      3 * 29'200 + 12 * 11'680);
    }

    void aSignedMoveIsTriedOnceItIsMade()
    {
        const Scenario before = simple(
            "finance.horizon_months=15 compliance=contract lease.meets=contract lease.lead_months=3 own.meets=contract own.node_price=200k");
        Scenario scenario = signedFor(before, Lease);
        const Evaluation evaluation = evaluate(scenario);
        QCOMPARE(evaluation.verdict.winner, evaluation.today);
        COMPARE_MONEY(evaluation.options[evaluation.today].expectedCost, 3 * 29'200 + 12 * 11'680);
        QCOMPARE(evaluation.options[evaluation.today].misplacedUntil, 3);
        // Hiring takes six months, so nothing excuses ten. Nor does the lease excuse work that it cannot hold.
        for (const char* change : {"lease.starts_in_months=10", "w.average_gpus=9"})
            QVERIFY(!evaluate(with(scenario, change)).options[evaluation.today].eligible());
        age(scenario, 4);
        QCOMPARE(evaluate(scenario).verdict.winner, evaluation.today);
    }

    void aVerdictThatIsSignedStillMeetsTheRequirements()
    {
        SmallScenarios scenarios;
        int signatures = 0;
        for (int round = 0; round < roundsOf(300); ++round) {
            const Scenario scenario = scenarios.nextNoncompliant();
            const std::optional<int> winner = rank(Forecast(scenario)).winner;
            if (!winner || !hasAnythingToSign(scenario, *winner))
                continue;
            ++signatures;
            const Scenario after = signedFor(scenario, *winner);
            const Forecast forecast(after);
            const Search search(forecast);
            // A holding keeps its size, so more may be needed when its first term of a year or more is over.
            QVERIFY2(search.stayingPut().eligible() || search.space().grace() >= 12,
                     qPrintable(QString::number(round)));
        }
        QVERIFY(signatures > roundsOf(150));
    }

    void anyPlanCanBeSignedAndAged()
    {
        QRandomGenerator random(31);
        for (int i = 0; i < roundsOf(1000); ++i) {
            Scenario scenario = randomScenario(random, Values::Plausible);
            const int row = random.bounded(countOf(scenario.options));
            const QString refusal = errorOf([&] {
                if (hasAnythingToSign(scenario, row))
                    scenario = signedFor(scenario, row);
                age(scenario, random.bounded(1, 30));
                QVERIFY(std::isfinite(stayingPut(scenario).total));
            });
            QVERIFY2(refusal.isEmpty() || refusal.contains("would be over") || refusal.contains("No work runs") ||
                         refusal.contains("would not start") || refusal.contains("The limit is"),
                     qPrintable(refusal));
        }
    }
};

RACKONER_SUITE(AgeingTest)

#include "ageing_test.moc"
