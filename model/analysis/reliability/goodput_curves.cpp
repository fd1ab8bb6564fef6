#include "model/analysis/reliability/goodput_curves.h"

#include "model/costs/goodput/goodput.h"

namespace rackoner {
namespace {

template <typename Change>
GoodputCurve goodputAlong(const Scale& scale, Workload workload, const Option& option, Change change)
{
    constexpr int steps = 120;
    GoodputCurve curve;
    for (int i = 0; i <= steps; ++i) {
        curve.at.push_back(scale.valueAt(static_cast<double>(i) / steps));
        change(workload, curve.at.back());
        curve.goodput.push_back(goodput(workload, option));
    }
    return curve;
}

} // namespace

Scale jobSizeScale(const Workload& workload)
{
    return Scale{8, 100'000, true}.stretchedTo(jobGpus(workload));
}

GoodputCurve goodputByJobSize(const Workload& workload, const Option& option)
{
    return goodputAlong(jobSizeScale(workload), workload, option,
                        [](Workload& work, double gpus) { work.jobGpus = work.averageGpus = gpus; });
}

std::optional<IntervalCurve> goodputByInterval(const Workload& workload, const Option& option)
{
    if (workload.kind != WorkloadKind::Training || option.isFaultTolerant())
        return std::nullopt;
    Workload best = workload;
    best.optimizeCheckpoints = true;
    constexpr double second = 1 / secondsPerHour;
    const double hours = checkpointIntervalHours(workload, option);
    const double bestHours = checkpointIntervalHours(best, option);
    const Scale scale = Scale{1 / minutesPerHour, std::clamp(workload.runHours, 1.0, 2 * hoursPerDay), true}
                            .stretchedTo(std::max(second, hours))
                            .stretchedTo(bestHours);
    const auto setInterval = [](Workload& work, double every) {
        work.optimizeCheckpoints = false;
        work.checkpointHours = every;
    };
    return IntervalCurve{goodputAlong(scale, workload, option, setInterval),
                         scale,
                         hours,
                         bestHours,
                         goodput(best, option),
                         checkpointWriteHours(workload, option)};
}

} // namespace rackoner
