#include "model/analysis/sensitivity/cost_curves.h"
#include "model/analysis/sensitivity/tracks.h"
#include "model/text/slider_text.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// Between the first two options, over the key's usual range.
std::vector<Crossover> crossovers(const Scenario& scenario, const QString& key, Hold hold = Hold::Spend)
{
    const Parameter parameter = Parameter::fromKey(scenario, key, {0, hold});
    return findCrossovers(scenario, parameter, parameter.usualScale(scenario), {0, 1});
}

} // namespace

class SweepsTest : public QObject {
    Q_OBJECT

private slots:
    void slidersHoldWhatTheySay()
    {
        Scenario scenario = twoWorkloads();
        moveSlider(scenario, Slider::Spend, 87'600, {});
        QCOMPARE(scenario.workloads.at(0).averageGpus, 16);
        QCOMPARE(scenario.workloads.at(1).averageGpus, 8);
        moveSlider(scenario, Slider::Utilization, 0.5, {1, Hold::Spend});
        QCOMPARE(scenario.workloads.at(1).peakGpus(), 16);
        moveSlider(scenario, Slider::Utilization, 0.25, {1, Hold::Peak});
        QCOMPARE(scenario.workloads.at(1).averageGpus, 4);
        setPricePaid(scenario, 10, {});
        QCOMPARE(scenario.averageGpus(), 10);
        setPricePaid(scenario, 1, {0, Hold::Peak});
        QCOMPARE(scenario.averageGpus(), 10);
    }

    void spendUsesTheFallbacksPriceIfTodayIsOwned()
    {
        QCOMPARE(monthlySpend(simple("today=own")), 29'200);
        const Scenario leased = simple("today=lease utilization=50%");
        QCOMPARE(monthlySpend(leased), 11'680);
        QCOMPARE(sliderLabel(leased, Slider::Spend), "Spend on GPUs in use");
        VERIFY_CONTAINS(sliderCaption(evaluate(leased), Slider::Spend), "The real GPU bill is $23,360 a month");
    }

    void spendCannotBeSetAtAPriceOfZero()
    {
        VERIFY_CONTAINS(errorOf([] { simple("cloud.price_per_gpu_hour=0 spend=1000"); }), "price paid is 0");
        const Scenario gratis = simple("cloud.price_per_gpu_hour=0");
        QVERIFY(tracks(gratis, {}, sliderScales(gratis, 0)).segments[Slider::Spend].empty());
    }

    void scalesHaveRoundStopsAndStretch()
    {
        const std::vector<double> hours = sliderScale(simple(), Slider::RunLength, 0).stops();
        QVERIFY(std::ranges::is_sorted(hours));
        for (const double stop : {0.25, 1.0, 4.0, 8.0, 24.0, 72.0, 2160.0})
            QCOMPARE(std::ranges::count(hours, stop), 1);
        QCOMPARE(countOf(sliderScale(simple(), Slider::Utilization, 0).stops()), 96);
        QCOMPARE(sliderScale(simple("run_hours=5000"), Slider::RunLength, 0).high, 5000);
        QCOMPARE(sliderScale(simple("utilization=2%"), Slider::Utilization, 0).low, 0.02);
    }

    void crossoverWithThePeakHeld()
    {
        const std::vector<Crossover> found = crossovers(loadCase("one-node"), "utilization", Hold::Peak);
        QCOMPARE(countOf(found), 1);
        COMPARE_NEAR(found[0].at, 16'000.0 / 65'700, 1e-9);
        QCOMPARE(found[0].cheaperAbove, 1);
    }

    void crossoverAtAStep()
    {
        // 4 GPUs on average cost $32,850 on demand. Two nodes cost less, and hold the peak from 4/16 on.
        const std::vector<Crossover> found = crossovers(loadCase("one-node"), "utilization");
        QCOMPARE(countOf(found), 1);
        COMPARE_NEAR(found[0].at, 0.25, 1e-8);
    }

    void wholeNodesCrossSeveralTimes()
    {
        // At 80% of the price, n nodes pay from 6.4n GPUs on, and hold 8n: up to n = 4 there is a gap before each.
        const std::vector<Crossover> found = crossovers(simple("lease.price_per_gpu_hour=4"), "w.average_gpus");
        const std::vector<double> expected{6.4, 8, 12.8, 16, 19.2, 24, 25.6};
        QCOMPARE(found.size(), expected.size());
        for (size_t i = 0; i < found.size(); ++i) {
            COMPARE_NEAR(found[i].at, expected[i], 1e-6);
            QCOMPARE(found[i].cheaperAbove, i % 2 == 0 ? Lease : Cloud);
        }
    }

    void crossoverOverOtherKeys()
    {
        COMPARE_NEAR(crossovers(simple(), "lease.price_per_gpu_hour").at(0).at, 5, 1e-9);
        // $200,000 is earned back at $17,520 a month, in the twelfth.
        QCOMPARE(crossovers(simple("lease.setup_cost=200000"), "finance.horizon_months").at(0).at, 12);
        QVERIFY(crossovers(simple(), "run_hours").empty());
        QVERIFY(crossovers(simple("lease.price_per_gpu_hour=5"), "run_hours").empty());
        VERIFY_CONTAINS(errorOf([] { crossovers(simple(), "lease.kind"); }), "not a number");
    }

    void aTrackShowsTheVerdictAtBothEndsOfEachStretch()
    {
        const Scenario example = closeRace();
        const Tracks found = tracks(example, {}, sliderScales(example, 0));
        for (const Slider slider : allSliders) {
            QVERIFY(found.segments[slider].size() > 1);
            for (const TrackSegment& segment : found.segments[slider]) {
                for (const double value : {segment.from, segment.to}) {
                    Scenario moved = example;
                    moveSlider(moved, slider, value, {});
                    QCOMPARE(evaluate(moved).verdict.winner, segment.winner);
                }
            }
        }
    }

    void theNearestFlipIsTheFirstStopPastTheCrossover()
    {
        // With the peak held at 7.5 GPUs, the node pays from 16,000 ÷ (7.5 × 730 × 11.25) = 25.98% on.
        const Scenario scenario = with(loadCase("one-node"), "training.average_gpus=1.95 utilization=26%");
        const Tracks found = tracks(scenario, {0, Hold::Peak}, sliderScales(scenario, 0));
        QCOMPARE(found.segments[Slider::Utilization], (std::vector<TrackSegment>{{0.05, 0.25, 0}, {0.26, 1, 1}}));
        // One point of utilization is a larger change than from $16,014 to $16,000, where the tie goes to today.
        QCOMPARE(flipSentence(scenario, found.nearestFlip), "Nearest change: at $16,000 a month, cloud wins.");
    }

    void curvesPassThroughTheScenario()
    {
        const Scenario scenario = with(loadCase("one-node"), "training.average_gpus=4.04 utilization=50.5%");
        const CostCurves curves = costCurves(
            scenario, {Slider::Utilization, sliderScale(scenario, Slider::Utilization, 0), {0, Hold::Peak}, {}});
        const auto here = std::ranges::find(curves.points, 0.505, &SweepPoint::at);
        QVERIFY(here != curves.points.end());
        COMPARE_MONEY(here->costs[0], 4.04 * 730 * 11.25 * 12);
        COMPARE_NEAR(curves.breakEvens.at(0).at, 16'000.0 / 65'700, 1e-4);
        COMPARE_NEAR(curves.verdictChanges.at(0).at, 16'000.0 / 65'700, 1e-4);
    }
};

RACKONER_SUITE(SweepsTest)
#include "sweeps_test.moc"
