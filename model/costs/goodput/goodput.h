#pragma once

#include "model/scenario/inputs/input.h"

#include <numeric>

namespace rackoner {

/// Work at or below this goodput would never finish.
constexpr double goodputFloor = 0.01;

/// The GPUs that one job uses: no more than the workload's peak in month 1.
double jobGpus(const Workload& workload);

/// Failures and interruptions of one job, each hour.
double failuresPerHour(const Workload& workload, const Option& option);

/// Daly's checkpoint interval (2006) for a failure rate above 0, and at least one minute.
double dalyIntervalHours(double failuresPerHour, double writeHours);

/// The share of allocated GPU-hours that does useful work, from the floor to 1.
double goodput(const Workload& workload, const Option& option);

double checkpointWriteHours(const Workload& workload, const Option& option);
/// The run length, if there are no checkpoints.
double checkpointIntervalHours(const Workload& workload, const Option& option);

/// Where the hours go that do no useful work.
enum class Loss { Detection, Repair, Restart, Redone, Checkpoints, Overhead, Spares };
inline constexpr std::array allLosses{Loss::Detection,   Loss::Repair,   Loss::Restart, Loss::Redone,
                                      Loss::Checkpoints, Loss::Overhead, Loss::Spares};
std::span<const Choice> choicesOf(Loss);

template <typename Number>
struct PerLoss {
    std::array<Number, allLosses.size()> values{0, 0, 0, 0, 0, 0, 0};

    Number& operator[](Loss loss) { return values[static_cast<size_t>(loss)]; }
    const Number& operator[](Loss loss) const { return values[static_cast<size_t>(loss)]; }
    Number sum() const { return std::accumulate(values.begin(), values.end(), Number(0)); }
};

/// Of all the GPU-hours that the work takes on the option, spares included.
PerLoss<double> lostShares(const Workload& workload, const Option& option);

/// What the checkpoints that are sent out add to month 1's egress, if the work is allocated on this option. The last
/// one of each run, the finished model, counts.
double checkpointEgressTb(const Workload& workload, const Option& option);

} // namespace rackoner
