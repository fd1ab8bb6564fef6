#include "model/base/job_control.h"

#include <QFutureSynchronizer>
#include <QtConcurrentMap>
#include <QtConcurrentRun>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rackoner {

JobControl JobControl::part(double from, double to) const
{
    return {threads, stop, [whole = progress, from, to](double done) { whole(std::lerp(from, to, done)); }};
}

bool inParallel(int count, const JobControl& control, const std::function<void(int)>& task)
{
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::atomic<int> done = 0;
    const auto run = [&](int number) {
        if (control.stop())
            return;
        task(number);
        control.progress(static_cast<double>(++done) / count);
    };
    if (control.threads == 1) {
        std::ranges::for_each(numbers, run);
        return done == count;
    }
    QThreadPool pool;
    if (control.threads > 0)
        pool.setMaxThreadCount(control.threads);
    try {
        QtConcurrent::blockingMap(&pool, numbers, run);
    } catch (const QUnhandledException& wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
    return done == count;
}

void sideBySide(int count, const std::function<void(int)>& task)
{
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int number = next++; number < count; number = next++)
            task(number);
    };
    QFutureSynchronizer<void> helpers;
    for (int helper = 1; helper < std::min(count, QThread::idealThreadCount()); ++helper)
        helpers.addFuture(QtConcurrent::run(work));
    work();
    helpers.waitForFinished();
}

} // namespace rackoner
