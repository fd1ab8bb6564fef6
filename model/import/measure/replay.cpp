#include "model/import/measure/replay.h"

#include <queue>

namespace rackoner::importing {
namespace {

struct ReplayedJob : Period {
    double gpus = 0;
};

double shareSentOut(const std::vector<ReplayedJob>& jobs, double free)
{
    using Ending = std::pair<double, double>;
    std::priority_queue<Ending, std::vector<Ending>, std::greater<>> endings;
    double all = 0;
    double out = 0;
    for (const ReplayedJob& job : jobs) {
        for (; !endings.empty() && endings.top().first <= job.from; endings.pop())
            free += endings.top().second;
        const bool fits = job.gpus <= free + 1e-6;
        all += job.gpus * job.length();
        out += fits ? 0 : job.gpus * job.length();
        if (fits) {
            free -= job.gpus;
            endings.emplace(job.to, job.gpus);
        }
    }
    return out / all;
}

} // namespace

std::optional<WholeJobs> replayOf(const Usage& usage, const Period& window, const std::vector<bool>& counts,
                                  const MeasuredCurve& curve, double peakGpus)
{
    constexpr size_t leastJobs = 100;
    std::vector<ReplayedJob> jobs;
    for (const Interval& job : usage.intervals) {
        if (usage.family == Family::Jobs && counts[job.group] && job.amount > 0 && !job.within(window).isEmpty())
            jobs.push_back({job.within(window), job.amount / job.hours()});
    }
    if (jobs.size() < leastJobs || usage.hidesPeak() || curve.isEmpty())
        return std::nullopt;
    // The sizes are whole nodes where the cluster has several, and lie closest where hybrids do.
    const double step = peakGpus >= 32 ? 8 : 1;
    WholeJobs replay;
    for (double size = std::floor(peakGpus / step) * step, next = 0.001; size > 0;
         size -= step * std::ceil(size / step / 200)) {
        const double over = 1 - curve.fit(size / peakGpus / curve.utilization());
        if (over < next || over >= 1)
            continue;
        const double least = replay.points.isEmpty() ? over : std::max(over, replay.points.back().sentOut);
        replay.points.append({over, std::clamp(shareSentOut(jobs, size), least, 1.0)});
        next = std::min(2 * over, over + 0.05);
    }
    return replay.points.isEmpty() ? std::nullopt : std::optional(replay);
}

} // namespace rackoner::importing
