#include "model/base/job_control.h"

#include <QtConcurrentMap>

#include <cmath>
#include <numeric>

namespace rackoner {

JobControl JobControl::part(double from, double to) const
{
    return {threads, stop, [whole = progress, from, to](double done) { whole(std::lerp(from, to, done)); }};
}

bool inParallel(int count, const JobControl& control, const std::function<void(int)>& task)
{
    QThreadPool pool;
    if (control.threads > 0)
        pool.setMaxThreadCount(control.threads);
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::atomic<int> done = 0;
    try {
        QtConcurrent::blockingMap(&pool, numbers, [&](int number) {
            if (control.stop())
                return;
            task(number);
            control.progress(static_cast<double>(++done) / count);
        });
    } catch (const QUnhandledException& wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
    return done == count;
}

} // namespace rackoner
