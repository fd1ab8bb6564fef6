#include "model/base/job_control.h"

#include "model/base/conventions.h"

#include <QtConcurrentRun>

#include <algorithm>
#include <cmath>

namespace rackoner {
namespace {

/// Its threads stay, since starting them takes as long as a verdict, and it has enough that no job waits for another.
/// Qt's own pool has to stay free, because painting waits for it.
QThreadPool& helperPool()
{
    constexpr int mostThreads = 1024;
    static QThreadPool pool;
    [[maybe_unused]] static const bool isSized = (pool.setMaxThreadCount(mostThreads), true);
    return pool;
}

} // namespace

JobControl JobControl::part(double from, double to) const
{
    return {threads, stop, [whole = progress, from, to](double done) { whole(std::lerp(from, to, done)); }};
}

bool inParallel(int count, const JobControl& control, const std::function<void(int)>& task)
{
    std::atomic<int> next = 0;
    std::atomic<int> done = 0;
    const auto work = [&]() -> std::exception_ptr {
        try {
            for (int number = next++; number < count && !control.stop(); number = next++) {
                task(number);
                control.progress(static_cast<double>(++done) / count);
            }
        } catch (...) {
            next = count;
            return std::current_exception();
        }
        return nullptr;
    };
    std::vector<QFuture<std::exception_ptr>> helpers;
    while (countOf(helpers) + 1 < std::min(count, control.threads > 0 ? control.threads : QThread::idealThreadCount()))
        helpers.push_back(QtConcurrent::run(&helperPool(), work));
    std::exception_ptr failure = work();
    for (QFuture<std::exception_ptr>& helper : helpers) {
        if (const std::exception_ptr theirs = helper.result())
            failure = theirs;
    }
    if (failure)
        std::rethrow_exception(failure);
    return done == count;
}

} // namespace rackoner
