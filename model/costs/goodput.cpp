#include "model/costs/goodput.h"

#include <algorithm>
#include <cmath>

namespace rackoner {
namespace {

constexpr double negligibleRate = 1e-12;
/// Keeps e^x finite.
constexpr double largestExponent = 600;

/// What a failure costs work that carries on: a pause for all, and the repair for the GPUs that were hit.
double stallHours(const Workload& workload, const Option& option)
{
    return (option.detectMinutes + option.failoverMinutes) / minutesPerHour +
           option.repairHours * std::min(1.0, option.blastGpus / jobGpus(workload));
}

double checkpointWriteHours(const Workload& workload, const Option& option)
{
    constexpr double secondsPerHour = 3600;
    if (option.storageGbPerSecond && workload.checkpointGb > 0)
        return workload.checkpointGb / *option.storageGbPerSecond / secondsPerHour;
    return workload.checkpointWriteMinutes / minutesPerHour;
}

double checkpointIntervalHours(const Workload& workload, double rate, double writeHours)
{
    double interval = workload.checkpointHours > 0 ? workload.checkpointHours : workload.runHours;
    if (workload.optimizeCheckpoints)
        interval = rate > 0 ? dalyIntervalHours(rate, writeHours) : workload.runHours;
    return std::min(interval, workload.runHours);
}

double hoursWithRestarts(const Workload& workload, const Option& option, double rate)
{
    const double downHours = (option.detectMinutes + option.restartMinutes) / minutesPerHour +
                             (option.recovery == Recovery::ColdSpare ? option.repairHours : 0);
    const auto toGetThrough = [&](double hours) {
        return rate == 0 ? hours : (1 / rate + downHours) * std::expm1(std::min(rate * hours, largestExponent));
    };
    const double writeHours = checkpointWriteHours(workload, option);
    const double interval = checkpointIntervalHours(workload, rate, writeHours);
    // The last stretch needs no checkpoint.
    const double checkpointed = workload.runHours - interval;
    return (checkpointed > 0 ? checkpointed * (toGetThrough(interval + writeHours) / interval) : 0) +
           toGetThrough(interval);
}

} // namespace

double jobGpus(const Workload& workload)
{
    return std::min(workload.jobGpus, std::max(1.0, workload.peakGpus()));
}

double failuresPerHour(const Workload& workload, const Option& option)
{
    const double rate =
        (option.mtbfGpuHours ? jobGpus(workload) / *option.mtbfGpuHours : 0) + option.interruptionsPerDay / hoursPerDay;
    return rate < negligibleRate ? 0 : rate;
}

double dalyIntervalHours(double failuresPerHour, double writeHours)
{
    const double meanHours = 1 / failuresPerHour;
    const double x = writeHours / (2 * meanHours);
    const double interval =
        x >= 1 ? meanHours : std::sqrt(2 * writeHours * meanHours) * (1 + std::sqrt(x) / 3 + x / 9) - writeHours;
    return std::max(interval, 1 / minutesPerHour);
}

double goodput(const Workload& workload, const Option& option)
{
    const double rate = failuresPerHour(workload, option);
    const double stalled = 1 + rate * stallHours(workload, option);
    double share = 1 / stalled;
    if (workload.kind == WorkloadKind::Training) {
        const double working = option.recovery == Recovery::FaultTolerant
                                   ? workload.runHours * stalled * (1 + option.toleranceOverhead)
                                   : hoursWithRestarts(workload, option, rate);
        share = workload.runHours / (option.restartMinutes / minutesPerHour + working);
    }
    return std::clamp(share, goodputFloor, 1.0);
}

double checkpointEgressTb(const Workload& workload, const Option& option)
{
    const double gbSent = workload.checkpointGb * workload.checkpointEgressShare;
    if (gbSent == 0 || workload.kind != WorkloadKind::Training)
        return 0;
    const double interval =
        checkpointIntervalHours(workload, failuresPerHour(workload, option), checkpointWriteHours(workload, option));
    const double jobHours = hoursPerMonth * workload.averageGpus * goodput(workload, option) / jobGpus(workload);
    // No more than one a second, which keeps a vanishing interval from giving infinity.
    return jobHours / std::max(interval, 1.0 / 3600) * gbSent / gbPerTb;
}

} // namespace rackoner
