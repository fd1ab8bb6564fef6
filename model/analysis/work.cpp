#include "model/analysis/work.h"

#include <QThread>

#include <atomic>

namespace rackoner {

Work Work::part(double from, double to) const
{
    return {threads, stop, [whole = progress, from, to](double done) { whole(std::lerp(from, to, done)); }};
}

bool inParallel(int count, const Work& work, const std::function<void(int)>& task)
{
    std::atomic<int> next = 0;
    std::vector<std::unique_ptr<QThread>> helpers;
    for (int i = 1; i < std::min(count, work.threads > 0 ? work.threads : QThread::idealThreadCount()); ++i) {
        helpers.emplace_back(QThread::create([&] {
            for (int taken = next++; taken < count; taken = next++)
                task(taken);
        }));
        helpers.back()->start();
    }
    bool stopped = false;
    for (int taken = next++; taken < count; taken = next++) {
        stopped = work.stop();
        if (stopped)
            break;
        work.progress(static_cast<double>(taken) / count);
        task(taken);
    }
    next = count;
    for (const auto& helper : helpers)
        helper->wait();
    return !stopped;
}

double effortOf(const Scenario& scenario)
{
    constexpr double example = 6 * (36 + monthsPerYear);
    const int workloads = countOf(scenario.workloads);
    return std::max(1.0, countOf(scenario.options) * (scenario.finance.horizonMonths + monthsPerYear) *
                             (workloads == 1 ? 1 : 5 * workloads) / example);
}

} // namespace rackoner
