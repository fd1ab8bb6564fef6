#pragma once

#include <functional>

namespace rackoner {

/// Asked between evaluations, on any thread. Once it says yes, the job returns early, and its result is thrown away.
using StopRequest = std::function<bool()>;

inline bool neverStop()
{
    return false;
}

/// How a long job is run.
struct JobControl {
    /// 0 for one on each core.
    int threads = 0;
    StopRequest stop = neverStop;
    /// From 0 to 1, on any thread, and so not always in order.
    std::function<void(double)> progress = [](double) {};

    /// The same, for the stretch of the job from one share of it to another.
    JobControl part(double from, double to) const;
};

/// Calls `task` for each number below `count`, in no set order, on this thread and others. False if it was stopped
/// first. Throws what a task throws.
bool inParallel(int count, const JobControl& control, const std::function<void(int)>& task);

} // namespace rackoner
