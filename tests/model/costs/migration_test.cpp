#include "model/analysis/migration/signing.h"
#include "model/analysis/sensitivity/demand_profile.h"
#include "model/decision/migration_review.h"
#include "model/storage/scenario_file.h"
#include "model/text/migration_text.h"
#include "model/text/signing_text.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// With its contingency: 3 weeks of discovery, 6 of validation, 6 to move training, and then 4 of standby. An engineer
/// costs $20 an hour, and today's platform $40.
Scenario planned(const QString& settings = {})
{
    return simple("finance.cost_per_fte=175200 lease.migration_plan=true lease.discovery_weeks=2 "
                  "lease.validation_weeks=4 lease.move_fte=2 lease.stride_fte=1 lease.benchmark_gpus=8 "
                  "lease.transfer_tb=50 lease.transfer_per_gb=0.02 lease.link_cost=1000 lease.tools_cost=5000 " +
                  settings);
}

constexpr double plannedSetup = 100'800 + 2688 + 2000 + 43'800 + 5000;

std::optional<int> monthOf(const SigningScan& timing, Milestone::Kind kind)
{
    const auto found = std::ranges::find(timing.milestones, kind, &Milestone::kind);
    return found == timing.milestones.end() ? std::nullopt : found->month;
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

private slots:
    void aTeamTakesOnALittleMoreWithoutHiring()
    {
        QCOMPARE(hiresFor(0.5, 0.75), 0);
        QCOMPARE(hiresFor(0.5, 0.8), 1);
        QCOMPARE(hiresFor(10, 10.9), 0);
        QCOMPARE(hiresFor(10, 12.5), 2);
    }

    void thePlanSuppliesLeadOverlapAndSetup()
    {
        const OptionResult result = evaluate(planned()).options[Lease];
        QCOMPARE(result.move.lead, 3);
        COMPARE_MONEY(result.statement.totals[Line::UntilCutover], 3 * 29'200);
        COMPARE_MONEY(result.statement.totals[Line::Setup], plannedSetup + 10 * hoursPerWeek * 40);
        const auto parts = reviewMigration(planned(), Lease).setupParts;
        const std::array<double, 5> expected{2 * 15 * hoursPerWeek * 20, 8 * hoursPerWeek * 2, 2000, 3 * 14'600, 5000};
        for (size_t i = 0; i < parts.size(); ++i)
            COMPARE_MONEY(parts[i], expected[i]);
    }

    void nothingIsCountedTwice()
    {
        Scenario scenario = planned();
        const double cost = evaluate(scenario).options[Lease].presentCost;
        Option& lease = scenario.options[Lease];
        lease.leadMonths = 3;
        lease.overlapMonths = 2;
        lease.setupCost = plannedSetup;
        COMPARE_MONEY(evaluate(scenario).options[Lease].presentCost, cost);
        // Two months are 1,460 hours of the plan's 1,680.
        lease.hasMigrationPlan = false;
        COMPARE_MONEY(evaluate(scenario).options[Lease].presentCost, cost - 220 * 40);
    }

    void aWinnerWithNoPlanIsPointedOut()
    {
        VERIFY_CONTAINS(unevenPlansNote(evaluate(planned())), "lease has a migration plan and own has none");
        QCOMPARE(unevenPlansNote(evaluate(simple())), "");
    }

    void aContractIsOwedOnceWhereverTheOverlapEnds()
    {
        const Breakdown totals =
            evaluate(simple("today=lease lease.months_left=8 lease.ruled_out=No cloud.migration_plan=true"))
                .options[Cloud]
                .statement.totals;
        COMPARE_MONEY(totals[Line::UntilCutover] + totals[Line::Setup] + totals[Line::Exit], 8 * 11'680);
    }

    void transfersTakeWhatWasReported()
    {
        COMPARE_NEAR(timelineOf(planned("lease.link_efficiency=79%"), Lease).allData.length() * hoursPerWeek, 14, 0.1);
        const Timeline slow = timelineOf(planned("lease.transfer_tb=170 lease.slow_transfer=true"), Lease);
        COMPARE_NEAR(slow.allData.length() * 7, 11, 0.3);
        COMPARE_NEAR(slow.hotData.length() * 5, slow.allData.length(), 1e-12);
    }

    void impossiblePlansGetAPlainMessage()
    {
        const auto problems = [](const char* settings) { return planProblems(planned(settings), Lease).join(' '); };
        QCOMPARE(problems(""), "");
        VERIFY_CONTAINS(errorOf([] { planned("lease.link_gbps=0"); }), "link_gbps");
        VERIFY_CONTAINS(problems("lease.training_weeks=40"), "the horizon ends after 12 months");
        // 5 Gbps carry 378 TB a week. Training needs the hot data after 6 weeks, and the cutover all of it after 12.
        QCOMPARE(problems("lease.transfer_tb=4500"), "");
        VERIFY_CONTAINS(problems("lease.transfer_tb=6048"), "The last of the data arrives 4 weeks after the cutover");
        VERIFY_CONTAINS(problems("lease.transfer_tb=3780 lease.hot_share=100%"), "The hot data arrives 4 weeks after");
    }

    void anOverrunCostsItsWeeks()
    {
        const OverrunEffect fabric = effectOf(Overrun::Fabric, planned(), Lease);
        COMPARE_NEAR(fabric.weeks, 3, 1e-12);
        COMPARE_MONEY(fabric.presentCost, 3 * hoursPerWeek * (40 + 2 * 20));
        // 400,000 gigabits at 1.4 Gbps in place of 5.
        COMPARE_NEAR(effectOf(Overrun::SlowTransfer, planned(), Lease).weeks * hoursPerWeek * 3600,
                     400'000 / 1.4 - 80'000, 1e-6);
    }

    void aClusterNeedsPeopleFabricAndPower()
    {
        const MigrationNeeds needs = needsOf(simple("w.average_gpus=128 cloud.gpus_per_fte=256 own.gpus_per_fte=64 "
                                                    "own.node_kw=10 own.pue=1.4"),
                                             Own);
        QCOMPARE(needs.engineersBefore, 0.5);
        QCOMPARE(needs.hires(), 2);
        const FabricEstimate fabric = needs.fabric.value_or(FabricEstimate());
        QCOMPARE(fabric.cables, 256);
        QCOMPARE(fabric.switches, 10);
        COMPARE_NEAR(needs.facilityKw, 224, 1e-9);
    }

    void aSplitPaysForSyncingWeights()
    {
        const std::optional<ScopeComparison> found = compareScopes(
            twoWorkloads("lease.gpus_per_node=1 lease.weight_sync_share=20% lease.weight_sync_tb_per_month=1 "
                         "lease.egress_per_gb=0.1"),
            Lease);
        const ScopeComparison scopes = found.value_or(ScopeComparison());
        COMPARE_MONEY(scopes.scopes[0].options.at(Lease).presentCost, 12 * 12 * 1460);
        // Syncing takes a fifth of the time, so the work of 8 GPUs takes 10. Inference stays at $5.
        COMPARE_MONEY(scopes.scopes[1].options.at(Lease).presentCost, 12 * (10 * 1460 + 100 + 14'600));
        COMPARE_MONEY(scopes.syncCost, 12 * (2 * 1460 + 100));
    }

    void creditsAreWorthWaitingFor()
    {
        const Scenario scenario = simple("cloud.credits=1M cloud.credits_expire_months=3 own.ruled_out=No");
        const SigningScan timing = timingOf(scenario, Lease);
        QCOMPARE(timing.best, 3);
        COMPARE_MONEY(timing.months[3].presentCost, 9 * 11'680);
        COMPARE_MONEY(timing.months[4].presentCost, 29'200 + 8 * 11'680);

        const Evaluation evaluation = evaluateInFull(scenario);
        QCOMPARE(evaluation.order, evaluate(scenario).order);
        QCOMPARE(betterSigningSentence(scenario, evaluation.secondLook.betterSigning.value_or(BetterSigning())),
                 "Waiting beats this: signing lease after 3 months would cost $35.0k less.");
        QVERIFY(!evaluateInFull(simple("own.ruled_out=No")).secondLook.betterSigning);
    }

    void aRunningContractIsWorthSeeingOut()
    {
        const SigningScan timing = timingOf(
            simple(
                "today=lease lease.price_per_gpu_hour=6 lease.months_left=5 own.lead_months=1 finance.discount_rate=10%"),
            Own);
        QCOMPARE(timing.best, 4);
    }

    void growthCarriesDemandPastTheCrossoverAndTheRules()
    {
        // Doubling in a year, a GPU of today's costs $61,382 in the cloud, against $140,160 for the node.
        QCOMPARE(monthOf(timingOf(simple("w.average_gpus=2 w.growth=100%"), Lease), Milestone::Kind::Crossover), 3);
        const SigningScan timing = timingOf(simple("w.growth=100%"), Lease);
        QCOMPARE(monthOf(timing, Milestone::Kind::SpendRule), 10);
        QCOMPARE(monthOf(timing, Milestone::Kind::SmallScaleRule), std::nullopt);
    }

    void planningWorksBackFromTheBestMonth()
    {
        const auto sentence = [](const QString& settings) {
            const Scenario scenario = simple("cloud.credits=1M cloud.credits_expire_months=6 " + settings);
            return planningSentences(scenario, timingOf(scenario, Lease), Calendar(scenario, {2026, 12, 25})).value(0);
        };
        QCOMPARE(sentence(""), "To sign on 1 Jul 2027, planning has to start by 6 May 2027, with quotes and approval.");
        // Six months of 730 hours are 183 days.
        QCOMPARE(sentence("lease.min_fte=1"),
                 "To sign on 1 Jul 2027, planning has to start by 30 Dec 2026, with hiring.");
    }

    void aSavedPlanOpensWhole()
    {
        const LoadedScenario loaded = loadScenario(dataPath("fixtures/version-1-migration.rackoner"));
        QCOMPARE(loaded.warnings, QStringList());
        Scenario scenario = loaded.scenario;
        COMPARE_MONEY(evaluate(scenario).options[Lease].statement.setupCost, plannedSetup);
        QVERIFY(scenario.checklist.at(0).done);
        QCOMPARE(scenario.checklist.at(1).note, "Größe: ask <storage>");

        // A plan that is set aside keeps its values.
        switchPlan(scenario, Lease, false);
        const ReadScenario read = readScenario(writeScenario(scenario, {}));
        QCOMPARE(read.warnings, QStringList());
        QVERIFY(read.scenario == asSaved(scenario));
    }
};

RACKONER_SUITE(MigrationTest)
#include "migration_test.moc"
