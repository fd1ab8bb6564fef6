#include "model/analysis/fleet/mark_signed.h"
#include "model/analysis/fleet/plan_choices.h"
#include "model/analysis/migration/signing.h"
#include "model/text/verdict_text.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

constexpr double hoursInAYear = 8760;

/// With all but the months left to the search.
Evaluation searched(const Scenario& scenario)
{
    return evaluate(withChoicesFreed(scenario, false));
}

/// The lease is too far away for `v`, and `spot` is a lease at $1 whose GPUs are too small for `w`.
Scenario needingTwoContracts()
{
    return withChoicesFreed(
        twoWorkloads(
            "own.ruled_out=No spot.kind=leased spot.term_months=12 spot.price_per_gpu_hour=1 spot.gpu_memory_gb=48 w.min_gpu_memory_gb=80 v.max_latency_ms=10 lease.latency_ms=25"),
        false);
}

/// 24 GPUs that may run only on a lease of 16 at $2, and on `spot`, which is a lease at $3.
Scenario confinedToQuotes(const QString& settings = {})
{
    const Scenario open = withChoicesFreed(
        simple(
            "own.ruled_out=No w.average_gpus=24 compliance=contract lease.meets=contract spot.kind=leased spot.term_months=12 spot.price_per_gpu_hour=3 spot.meets=contract"),
        false);
    return with(open, "lease.capacity_gpus=16 " + settings);
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void peaksGoToTheCheapestCloud()
    {
        const Evaluation evaluation = searched(evenlySpread());
        const OptionResult& lease = evaluation.options[Lease];
        QCOMPARE(evaluation.verdict.winner, Lease);
        QCOMPARE(lease.capacityGpus, 32);
        COMPARE_MONEY(lease.expectedCost, hoursInAYear * (32 * 2 + 8 * 4));
        QCOMPARE(verdictPlan(evaluation), QStringList("Send the peaks to spot."));
        QCOMPARE(countOf(lease.parts), 2);
        COMPARE_MONEY(lease.parts[0].saves.value_or(0), hoursInAYear * (24 * 6 - 32 * 2));
        COMPARE_MONEY(lease.parts[1].saves.value_or(0), hoursInAYear * 8 * (6 - 4));
    }

    void aSiteMustEarnItsFeeAndHalfAPercent()
    {
        for (const char* settings : {"spot.control_plane_per_month=20k", "spot.price_per_gpu_hour=5.95"})
            COMPARE_MONEY(searched(evenlySpread(settings)).options[Lease].expectedCost,
                          hoursInAYear * (40 * 2 + 4.5 * 6));
    }

    void whatFindsNoRoomGoesOnToTheNextCheapest()
    {
        const Evaluation evaluation = searched(simple(
            "cloud.price_per_gpu_hour=8 spot.price_per_gpu_hour=2 spot.availability=50% lease.kind=on_demand lease.price_per_gpu_hour=4 lease.availability=50% own.ruled_out=No"));
        COMPARE_MONEY(evaluation.options[Spot].expectedCost, hoursInAYear * 8 * (0.5 * 2 + 0.25 * 4 + 0.25 * 8));
    }

    void aRowRunsAtLeastAQuarterOfItsWork()
    {
        // 8 GPUs would run 7.5 of the 32.
        QCOMPARE(searched(evenlySpread("lease.price_per_gpu_hour=50")).options[Lease].capacityGpus, 16);
    }

    void twoContractsMakeTheBestMix()
    {
        const Scenario scenario = needingTwoContracts();
        const Evaluation evaluation = evaluate(scenario);
        QCOMPARE(evaluation.verdict.winner, scenario.bestMixRow());
        QCOMPARE(scenario.rowId(scenario.bestMixRow()), "plan.best");
        COMPARE_MONEY(evaluation.options.back().expectedCost, hoursInAYear * (8 * 2 + 8 * 1));
        COMPARE_MONEY(evaluation.options[Lease].expectedCost, hoursInAYear * (8 * 2 + 4 * 5));
    }

    void aMixIsSignedWhole()
    {
        Scenario scenario = needingTwoContracts();
        markSigned(scenario, scenario.bestMixRow(), QDate(2026, 12, 15));
        QVERIFY(scenario.isHeld(Lease) && scenario.isHeld(Spot));
        const Evaluation evaluation = evaluate(scenario);
        COMPARE_MONEY(evaluation.options[evaluation.today].expectedCost, hoursInAYear * (8 * 2 + 8 * 1));
    }

    void aMixOfOnesOwnIsRankedBesideTheRest()
    {
        const Evaluation evaluation = searched(evenlySpread("mix=lease,cloud"));
        const int row = evaluation.scenario.ownMixRow().value_or(0);
        QCOMPARE(evaluation.order.at(1), row);
        COMPARE_MONEY(evaluation.options[row].expectedCost, hoursInAYear * (40 * 2 + 4.5 * 6));
    }

    void anOpenMonthLeavesTimeToPrepareAndFitsAContractsEnd()
    {
        const QString open =
            "own.ruled_out=No finance.horizon_months=24 lease.signature_month=auto lease.lead_months=2 ";
        QCOMPARE(evaluate(simple(open)).options[Lease].move.signedAt, 2);
        const OptionResult lease =
            evaluate(simple(open + "spot.kind=committed spot.term_months=12 today=spot spot.months_left=12"))
                .options[Lease];
        QCOMPARE(lease.move.signedAt, 10);
        COMPARE_MONEY(lease.expectedCost, hoursInAYear * 8 * (4 + 2));
    }

    void aRequirementIsNotMetByWaiting()
    {
        const Scenario running = simple(
            "own.ruled_out=No finance.horizon_months=24 lease.signature_month=auto lease.lead_months=2 lease.meets=contract spot.kind=committed spot.term_months=12 today=spot spot.months_left=12");
        for (const char* requirement :
             {"compliance=contract", "w.max_latency_ms=10 spot.latency_ms=25 lease.latency_ms=5"}) {
            const Scenario scenario = with(running, requirement);
            const OptionResult lease = evaluate(scenario).options[Lease];
            QCOMPARE(lease.move.signedAt, 2);
            // The commitment is paid to its end, and the lease from the fifth month.
            COMPARE_MONEY(lease.expectedCost, hoursInAYear / 12 * 8 * (12 * 4 + 20 * 2));
            QCOMPARE(timingOf(scenario, Lease).best, 2);
        }
        // A contract that is only ruled out may run to its end.
        QCOMPARE(evaluate(with(running, "spot.ruled_out=No")).options[Lease].move.signedAt, 10);
    }

    void aQuoteThatIsTooSmallGetsCompany()
    {
        for (const char* size : {"", "spot.capacity_gpus=8"}) {
            const Scenario scenario = confinedToQuotes(size);
            const Evaluation evaluation = evaluate(scenario);
            QCOMPARE(evaluation.verdict.winner, scenario.bestMixRow());
            COMPARE_MONEY(evaluation.options.back().expectedCost, hoursInAYear * (16 * 2 + 8 * 3));
        }
    }

    void whatAMixCannotHoldFailsOnTheFallback()
    {
        const Scenario scenario =
            confinedToQuotes("w.average_gpus=32 lease.overflow=none spot.capacity_gpus=8 mix=lease,spot");
        const Evaluation evaluation = evaluate(scenario);
        QVERIFY(!evaluation.verdict.winner);
        const std::vector<Exclusion>& failed = evaluation.options[scenario.ownMixRow().value_or(0)].exclusions;
        QCOMPARE(failed.size(), 1);
        QCOMPARE(failed.front().gate, Gate::Compliance);
        QCOMPARE(failed.front().host, Cloud);
    }

    void aFixedChoiceStaysUntilItIsFreed()
    {
        const Scenario open = withChoicesFreed(evenlySpread(), false);
        Scenario scenario = open;
        fixChoice(scenario, evaluate(open).options[Lease].decisions, 0, PlanChoice::Peaks);
        // At $8 for the peaks, 48 GPUs leave 2.
        COMPARE_MONEY(evaluate(with(scenario, "spot.price_per_gpu_hour=8")).options[Lease].expectedCost,
                      hoursInAYear * (48 * 2 + 2 * 8));
        freeChoice(scenario, Lease, PlanChoice::Peaks);
        QVERIFY(scenario == open);
    }

    void lessDemandSavesNothingAndMoreIsBoughtOnDemand()
    {
        const Evaluation evaluation =
            evaluate(simple("w.average_gpus=64 lease.kind=committed finance.demand_uncertainty=25%"));
        double beyond = 0;
        for (int month = 1; month <= 12; ++month)
            beyond += 730 * 64 * (1 - std::pow(0.75, month / 12.0));
        COMPARE_MONEY(evaluation.options[Cloud].expectedCost, hoursInAYear * 64 * 5);
        COMPARE_MONEY(evaluation.options[Lease].presentCost, hoursInAYear * 64 * 2);
        COMPARE_MONEY(evaluation.options[Lease].allowance(), 0.3 * beyond * 5);
    }

    void aShortHorizonDoesNotHideTheLockIn()
    {
        const Evaluation evaluation = evaluate(simple("finance.horizon_months=6 finance.demand_uncertainty=36%"));
        // After half a year, demand is at 80%.
        COMPARE_MONEY(evaluation.options[Lease].lowCost, 11'680 * (6 + 6 * 0.2));
    }

    void inTheLowFutureAContractIsLeftForItsFee()
    {
        const Evaluation evaluation = evaluate(simple(
            "finance.horizon_months=36 finance.demand_uncertainty=80% lease.term_months=36 lease.exit_fee_share=10%"));
        double onDemand = 0;
        for (int month = 13; month <= 36; ++month)
            onDemand += 29'200 * std::pow(0.2, month / 12.0);
        COMPARE_MONEY(evaluation.options[Lease].lowCost, 11'680 * (12 + 24 * 0.1) + onDemand);
    }

    void onlyAssumedInputsAreNamedAsGuesses()
    {
        Scenario scenario = simple("own.node_price=137400");
        QVERIFY(secondLookAt(scenario).guesses.empty());
        InputRef{&inputOf<&Option::nodePrice>(), Own}.setSource(scenario, Source{Origin::Assumed});
        // The lease costs 140,160.
        VERIFY_CONTAINS(verdictNotes(evaluateInFull(scenario)).join(u' '),
                        "is $137k. If it were $141k, lease would win.");
    }

    void owningSaysWhereItWouldNotWin()
    {
        // The lease costs 140,160 × (2 + the trend). Owning costs 300,000 × (1 − (1 − the decline)²).
        const SecondLook look = secondLookAt(
            simple("finance.horizon_months=24 own.term_months=24 own.node_price=300k own.resale_decline=60%"));
        const SecondLook::Owning owning = look.owning.value_or(SecondLook::Owning());
        QVERIFY(owning.trend && owning.resaleDecline);
        COMPARE_NEAR(owning.trend->at, 252'000.0 / 140'160 - 2, 0.005);
        COMPARE_NEAR(owning.resaleDecline->at, 1 - std::sqrt(1 - 280'320.0 / 300'000), 0.005);
    }

    void aCostlyCheckpointIntervalIsNamed()
    {
        const QString failing =
            "own.ruled_out=No lease.ruled_out=No spot.ruled_out=No cloud.interruptions_per_day=1 w.run_hours=100 w.checkpoint_write_minutes=1 ";
        QVERIFY(secondLookAt(simple(failing + "w.checkpoint_hours=12")).betterCheckpoints);
        // Daly's interval is 53 minutes.
        QVERIFY(!secondLookAt(simple(failing + "w.checkpoint_hours=1")).betterCheckpoints);
    }
};

RACKONER_SUITE(SearchTest)

#include "search_test.moc"
