#include "model/costs/ledger/workload_costs.h"
#include "model/ranking/search.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/inputs/validation.h"
#include "model/storage/scenario_file.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// With no limits, which could force another size, and none of the terms that make a part cost more than its share.
/// Its choices are typed, since a part gives the search one more.
Scenario linearScenario(QRandomGenerator& random)
{
    Scenario scenario = asTyped(randomScenario(random, Values::Plausible));
    scenario.requirements = {};
    for (Option& option : scenario.options) {
        option.egressTiers = option.supportTiers = {};
        option.supportMinimum = option.includedStorageTb = option.includedEgressTb = option.minGpus = 0;
        option.extraCosts.clear();
    }
    return scenario;
}

/// Of each option's row in `before`, and of staying put, the first that costs something else in `after`.
QString firstChange(const Scenario& before, const Scenario& after, double share, bool onlyToday = false)
{
    const Ranking then = rank(Forecast(before));
    const Ranking now = rank(Forecast(after));
    for (int row = 0; row < before.rowCount(); ++row) {
        const bool isToday = row == before.todayRow();
        const Appraisal& was = then.options[row];
        const double is = now.options[isToday ? after.todayRow() : row].expectedCost;
        if ((isToday || !onlyToday) && std::abs(is - was.expectedCost) > halfCent + share * std::abs(was.expectedCost))
            return QString("%1: %2, then %3\n%4")
                .arg(before.rowId(row))
                .arg(was.expectedCost, 0, 'f', 2)
                .arg(is, 0, 'f', 2)
                .arg(QString(writeScenario(after, {}).simplified()));
    }
    return {};
}

} // namespace

class FleetPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void cuttingAHoldingInTwoChangesNoCost()
    {
        QRandomGenerator random(21);
        for (int cut = 0; cut < 200;) {
            Scenario whole = linearScenario(random);
            const int held = whole.holdings().back();
            if (whole.options[held].isElastic())
                continue;
            ++cut;
            const double node = whole.options[held].gpusPerNode;
            const double first = node * random.bounded(1, 30);
            const double second = node * random.bounded(1, 30);
            whole.options[held].provider = "one site";
            whole.options[held].capacityGpus = first + second;

            Scenario parts = whole;
            const int copy = duplicate(parts, {Section::Option, held}).index;
            parts.options[held].capacityGpus = first;
            parts.options[copy].capacityGpus = second;
            parts.today << parts.options[copy].id;
            // Where the work ends, one part alone may be renewed for the last months.
            if (whole.finance.workEnds)
                QVERIFY(appraisalIn(parts, parts.todayRow()).expectedCost <=
                        appraisalIn(whole, whole.todayRow()).expectedCost + 1);
            else
                QCOMPARE(firstChange(whole, parts, 1e-6, true), "");
        }
    }

    void cuttingAWorkloadInTwoChangesNoCost()
    {
        QRandomGenerator random(22);
        for (int i = 0; i < 200; ++i) {
            Scenario whole = linearScenario(random);
            const int w = random.bounded(countOf(whole.workloads));
            // A job is never larger than its workload's peak, so both parts have to hold one.
            whole.workloads[w].averageGpus += 40;
            whole.workloads[w].jobGpus = 8;

            Scenario parts = whole;
            const int copy = duplicate(parts, {Section::Workload, w}).index;
            const double share = 0.2 + random.bounded(0.6);
            for (const auto amount : {&Workload::averageGpus, &Workload::storageTb, &Workload::egressTbPerMonth}) {
                parts.workloads[w].*amount *= share;
                parts.workloads[copy].*amount *= 1 - share;
            }
            // The search for a size may end that far from the best.
            QCOMPARE(firstChange(whole, parts, 2e-4), "");
        }
    }

    void aFlatForecastEqualsNoForecast()
    {
        QRandomGenerator random(23);
        for (int i = 0; i < 200; ++i) {
            Scenario none = randomScenario(random, Values::Plausible);
            Scenario flat = none;
            for (int w = 0; w < countOf(none.workloads); ++w) {
                none.workloads[w].monthlyFactors.clear();
                none.workloads[w].growth = flat.workloads[w].growth = 0;
                flat.workloads[w].monthlyFactors = MonthlyFactors(random.bounded(1, 40), 1);
            }
            QCOMPARE(firstChange(none, flat, 1e-12), "");
        }
    }

    void anOptionThatGetsNoWorkChangesNothing()
    {
        QRandomGenerator random(24);
        for (int i = 0; i < 200; ++i) {
            Scenario without = randomScenario(random, Values::Plausible);
            // Work that may wait would wait for it.
            for (Workload& work : without.workloads)
                work.waitingShare = 0;
            Scenario with = without;
            const Option idle =
                simple(
                    "spot.availability=0 spot.control_plane_per_month=9000 spot.min_fte=9 spot.setup_cost=1M spot.support_minimum=900 spot.extra_costs=A:once:7000")
                    .options[Spot];
            with.options << idle;
            for (Option& option : with.options) {
                if (option.isHybrid())
                    option.overflow->append(idle.id);
            }

            QCOMPARE(firstChange(without, with, 1e-9), "");
        }
    }

    void changingWhatIsInUseNeverChangesTheWork()
    {
        QRandomGenerator random(25);
        for (int i = 0; i < 200; ++i) {
            Scenario before = randomScenario(random, Values::Plausible);
            for (Workload& work : before.workloads)
                work.runsOn.clear();
            Scenario after = before;
            setInput(after, {&inputOf<&Scenario::today>()},
                     QStringList(after.options.at(random.bounded(countOf(after.options))).id));
            const Forecast then(before);
            const Forecast now(after);
            for (int w = 0; w < then.workloadCount(); ++w) {
                QCOMPARE(now.demand(w).presentUsefulGpuHours, then.demand(w).presentUsefulGpuHours);
                QCOMPARE(now.pace(0, w), then.pace(0, w));
            }
        }
    }

    void theWorkloadsCostsAddUpToThePlans()
    {
        QRandomGenerator random(26);
        for (int i = 0; i < 200; ++i) {
            const Scenario scenario = randomScenario(random, Values::Plausible);
            const int row = random.bounded(scenario.rowCount());
            const Appraisal appraisal = appraisalIn(scenario, row);
            const Forecast forecast(scenario);
            const Figures figures(forecast, row, appraisal.decisions);
            const WorkloadCosts costs(figures);
            double sum = 0;
            for (int w = 0; w < forecast.workloadCount(); ++w)
                sum += costs.of(w);
            COMPARE_NEAR(sum, appraisal.presentCost, halfCent + 1e-9 * std::abs(appraisal.presentCost));
        }
    }
};

RACKONER_SUITE(FleetPropertiesTest)

#include "fleet_properties_test.moc"
