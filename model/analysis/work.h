#pragma once

#include "model/analysis/sweep.h"

namespace rackoner {

/// How a long job is run.
struct Work {
    /// 0 for one on each core.
    int threads = 0;
    /// Any of its threads may ask.
    StopRequest stop = neverStop;
    /// From 0 to 1, on the job's own thread.
    std::function<void(double)> progress = [](double) {};

    /// The same, for the stretch of the job from one share of it to another.
    Work part(double from, double to) const;
};

/// Calls `task` for each number below `count`, in no set order. False if it was stopped first.
bool inParallel(int count, const Work& work, const std::function<void(int)>& task);

/// Roughly how many times as long as the opening example a scenario takes to price. At least 1. Jobs size themselves
/// by this and never by a clock, so that their results are the same on every machine.
double effortOf(const Scenario& scenario);

/// Above this, a job leaves out what would take minutes.
constexpr double greatEffort = 100;

} // namespace rackoner
