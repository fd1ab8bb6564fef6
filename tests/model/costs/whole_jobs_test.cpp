#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <map>
#include <numbers>

using namespace rackoner;
using namespace rackoner::test;

namespace {

struct ReplayedJob {
    double start = 0;
    double hours = 0;
    int gpus = 0;
};

/// Twenty thousand jobs of 4 to 32 GPUs. They come more often in the afternoon, and in some fortnights than in others.
std::vector<ReplayedJob> jobStream(QRandomGenerator& random, double runHours, double averageGpus)
{
    constexpr double meanJobGpus = 15;
    constexpr double mostOften = 3;
    const double meanGap = runHours * meanJobGpus / averageGpus;
    std::vector<ReplayedJob> jobs;
    double crunch = 1;
    int fortnight = -1;
    for (double now = 0; jobs.size() < 20'000;) {
        now -= std::log(1 - random.generateDouble()) * meanGap / mostOften;
        if (const int which = static_cast<int>(now / 336); std::exchange(fortnight, which) != which)
            crunch = 0.3 + random.bounded(1.4);
        if (random.bounded(mostOften) < crunch * (1 + 0.7 * std::sin(now / 12 * std::numbers::pi)))
            jobs.push_back({now, runHours * (0.5 + random.generateDouble()), 4 << random.bounded(4)});
    }
    return jobs;
}

/// First come, first served, with no queue: a job that finds too few free GPUs runs elsewhere until it ends.
double shareSentOut(const std::vector<ReplayedJob>& jobs, int capacity)
{
    std::multimap<double, int> ending;
    double all = 0;
    double out = 0;
    for (const ReplayedJob& job : jobs) {
        for (; !ending.empty() && ending.begin()->first <= job.start; ending.erase(ending.begin()))
            capacity += ending.begin()->second;
        all += job.gpus * job.hours;
        if (job.gpus > capacity) {
            out += job.gpus * job.hours;
        } else {
            capacity -= job.gpus;
            ending.emplace(job.start + job.hours, job.gpus);
        }
    }
    return out / all;
}

double shareSentOut(Scenario scenario, OptionKind kind, int capacity)
{
    scenario.options[Lease].kind = kind;
    scenario.options[Lease].capacityGpus = capacity;
    return 1 - evaluate(scenario).options[Lease].parts.front().shareOfWork;
}

/// A workload with the jobs' own demand curve.
Workload workloadOf(const std::vector<ReplayedJob>& jobs, double runHours)
{
    std::map<double, int> changes;
    for (const ReplayedJob& job : jobs) {
        changes[job.start] += job.gpus;
        changes[job.start + job.hours] -= job.gpus;
    }
    std::map<int, double> hoursAt;
    int level = 0;
    double last = 0;
    for (const auto& [time, change] : changes) {
        hoursAt[level] += time - std::exchange(last, time);
        level += change;
    }
    const double peak = hoursAt.rbegin()->first;
    QList<MeasuredCurve::Step> steps;
    for (const auto& [gpus, hours] : hoursAt)
        steps.append({hours / last, gpus / peak});
    Workload work = simple().workloads.at(0);
    work.measured = MeasuredCurve(steps);
    work.utilization = work.measured.utilization();
    work.burstiness = work.measured.burstiness();
    work.averageGpus = peak * work.utilization;
    work.runHours = runHours;
    return work;
}

} // namespace

class WholeJobsTest : public QObject {
    Q_OBJECT

private slots:
    void aHybridSendsOutWhatAReplayOfItsJobsDoes()
    {
        QRandomGenerator random(7);
        double squaredMiss = 0;
        double squaredFluidMiss = 0;
        int count = 0;
        for (const double runHours : {2, 12, 48, 200}) {
            const std::vector<ReplayedJob> jobs = jobStream(random, runHours, 128);
            Scenario scenario = simple("lease.overflow=cloud");
            scenario.workloads[0] = workloadOf(jobs, runHours);
            for (const int capacity : {64, 96, 128, 160, 224}) {
                const double replayed = shareSentOut(jobs, capacity);
                const double miss = shareSentOut(scenario, OptionKind::Leased, capacity) - replayed;
                const double fluidMiss = shareSentOut(scenario, OptionKind::Committed, capacity) - replayed;
                // The rule was fitted to other jobs than these. The curve alone always falls short.
                COMPARE_NEAR(miss, 0, 0.08);
                QVERIFY(fluidMiss < 0);
                squaredMiss += miss * miss;
                squaredFluidMiss += fluidMiss * fluidMiss;
                ++count;
            }
        }
        qInfo("Root mean square of the misses: %.3f, and %.3f by the curve alone", std::sqrt(squaredMiss / count),
              std::sqrt(squaredFluidMiss / count));
        QVERIFY(std::sqrt(squaredMiss / count) < 0.045);
        QVERIFY(squaredMiss < squaredFluidMiss / 4);
    }
};

RACKONER_SUITE(WholeJobsTest)
#include "whole_jobs_test.moc"
