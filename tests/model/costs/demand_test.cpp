#include "model/analysis/sensitivity/demand_profile.h"
#include "model/costs/goodput/goodput.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace rackoner;
using namespace rackoner::test;

namespace {

Workload workload(double average, double utilization, double burstiness)
{
    Workload made;
    made.averageGpus = average;
    made.utilization = utilization;
    made.burstiness = burstiness;
    return made;
}

/// D(y), as docs/reference/model.md defines it.
double definedDemand(const Workload& work, double y)
{
    const double average = work.averageGpus;
    const double u = work.utilization;
    const double k = 1 / work.burstiness - 1;
    return y < 1 - u ? average * (1 - std::pow(1 - y / (1 - u), k))
                     : average + (average / u - average) * std::pow((y - (1 - u)) / u, k);
}

} // namespace

class DemandTest : public QObject {
    Q_OBJECT

private slots:
    void fitMatchesTheIntegral_data()
    {
        QTest::addColumn<QList<Workload>>("workloads");
        QTest::newRow("smooth") << QList{workload(80, 0.55, 0.4)};
        QTest::newRow("nearly level") << QList{workload(80, 0.3, 0.05)};
        QTest::newRow("all or nothing") << QList{workload(80, 0.25, 1)};
        QTest::newRow("constant") << QList{workload(80, 1, 0.4)};
        QTest::newRow("two") << QList{workload(160, 0.85, 0.3), workload(40, 0.25, 0.6)};
        QTest::newRow("jumps and a constant")
            << QList{workload(10, 0.5, 1), workload(30, 0.05, 0.999), workload(7, 1, 0.2)};
    }

    void fitMatchesTheIntegral()
    {
        QFETCH(const QList<Workload>, workloads);
        constexpr int slices = 200'000;
        std::vector<double> demand(slices);
        std::vector<double> averages;
        double peak = 0;
        for (const Workload& each : workloads) {
            averages.push_back(each.averageGpus);
            peak += each.peakGpus();
            for (int i = 0; i < slices; ++i)
                demand[i] += definedDemand(each, (i + 0.5) / slices);
        }
        const auto integralUpTo = [&](double level) {
            return std::transform_reduce(demand.begin(), demand.end(), 0.0, std::plus(),
                                         [&](double gpus) { return std::min(gpus, level); });
        };
        const DemandCurve curve(workloads);
        for (const double share : {0.0, 0.02, 0.1, 0.25, 0.5, 0.8, 0.99, 1.5}) {
            const double expected = integralUpTo(share * peak) / integralUpTo(peak);
            COMPARE_NEAR(curve.fit(averages, share * peak, Precision::Exact), expected, 1e-6);
            COMPARE_NEAR(curve.fit(averages, share * peak, Precision::Rough), expected, 1e-4);
        }
        for (const double wanted : {0.1, 0.6, 0.98})
            COMPARE_NEAR(integralUpTo(curve.gpusToFit(averages, wanted)) / integralUpTo(peak), wanted, 1e-6);
        COMPARE_NEAR(curve.gpusToFit(averages, 1), peak, 1e-9);
        QCOMPARE(curve.gpusToFit(averages, 0), 0);
    }

    void aNeedOfWholeNodesIsNotRoundedUp()
    {
        // Demand is even from 0 to 160, so (1 − 96/160)² = 16% of it lies above 96 GPUs.
        const Scenario scenario = simple("w.average_gpus=80 w.utilization=0.5 w.burstiness=0.5 w.waiting_share=0.16");
        QCOMPARE(evaluate(scenario).options[Lease].capacityGpus, 96);
    }

    void aTypicalWeekHasTheUtilization()
    {
        for (const double burstiness : {0.15, 0.4, 1.0}) {
            const std::array week = typicalWeek(0.6, burstiness);
            COMPARE_NEAR(std::reduce(week.begin(), week.end()) / hoursPerWeek, 0.6, 0.01);
            COMPARE_NEAR(std::ranges::max(week), 1, 1e-12);
        }
    }

    void theProfileIsInTheOptionsOwnGpus()
    {
        const Scenario scenario =
            simple("w.average_gpus=80 w.utilization=0.5 w.burstiness=0.5 lease.speed=2 lease.capacity_gpus=48");
        const DemandProfile profile = demandProfile(scenario, evaluate(scenario).options[Lease], Lease);
        QCOMPARE(profile.points.front().gpus, 80);
        QCOMPARE(profile.averageGpus, 40);
        QCOMPARE(profile.share, 0.84);
    }

    void dalysIntervalMatchesThePublishedValue()
    {
        // Llama 3: 419 failures in 54 days, with a write of 60 s.
        COMPARE_NEAR(dalyIntervalHours(419.0 / 1296, 1.0 / 60) * 3600, 1116.3, 0.05);
        QCOMPARE(dalyIntervalHours(2, 5), 0.5);
        QCOMPARE(dalyIntervalHours(0.01, 0), 1.0 / 60);
    }

    void goodput_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<double>("expected");
        QTest::newRow("start-up only") << "cloud.restart_minutes=60" << 24.0 / 25;
        QTest::newRow("23 checkpoints") << "w.checkpoint_hours=1 w.checkpoint_write_minutes=6" << 24 / 26.3;
        QTest::newRow("none is best without failures")
            << "w.checkpoint_hours=1 w.checkpoint_write_minutes=6 w.optimize_checkpoints=true" << 1.0;
        QTest::newRow("one failure a run") << "cloud.interruptions_per_day=1" << 1 / (std::exp(1) - 1);
        QTest::newRow("a cold spare waits")
            << "cloud.interruptions_per_day=1 cloud.repair_hours=6" << 24 / (30 * (std::exp(1) - 1));
        QTest::newRow("a hot spare does not")
            << "cloud.interruptions_per_day=1 cloud.repair_hours=6 cloud.recovery=hot_spare" << 1 / (std::exp(1) - 1);
        // λ = 0.1, and a stall is 0.5 h + 4 h × 2/8.
        const QString failing =
            "cloud.mtbf_gpu_hours=80 cloud.detect_minutes=10 cloud.failover_minutes=20 cloud.repair_hours=4 cloud.blast_gpus=2 ";
        QTest::newRow("inference") << failing + "w.kind=inference" << 1 / 1.15;
        QTest::newRow("fault tolerant") << failing + "cloud.recovery=fault_tolerant cloud.tolerance_overhead=0.1"
                                        << 1 / (1.15 * 1.1);
        QTest::newRow("a job is no larger than the peak") << failing + "w.kind=inference w.job_gpus=4096" << 1 / 1.15;
        QTest::newRow("the floor") << "cloud.interruptions_per_day=1e6" << 0.01;
        // SemiAnalysis's RL buyer at the gold tier loses 0.23%, leaving out the first start.
        QTest::newRow("published")
            << "w.average_gpus=2048 w.job_gpus=64 w.run_hours=1e9 w.checkpoint_hours=1 cloud.mtbf_gpu_hours=25000 cloud.restart_minutes=10 cloud.repair_hours=0.25"
            << 0.99766;
    }

    void goodput()
    {
        QFETCH(const QString, settings);
        QFETCH(const double, expected);
        const Scenario scenario = simple(settings);
        COMPARE_NEAR(rackoner::goodput(scenario.workloads[0], scenario.options[Cloud]), expected, 1e-5);
    }
};

RACKONER_SUITE(DemandTest)
#include "demand_test.moc"
