#pragma once

#include "model/base/conventions.h"

#include <algorithm>

// The formulas behind the plan's quantities. The engine runs them on doubles, and explanations on formulas.

namespace rackoner {

/// Where work runs under an option: there, on its second option (the overflow, or else the fallback), or, if the
/// second finds no capacity either, on the fallback option.
enum class Place { Own, Second, Fallback };

template <typename Number>
Number paceOf(const Number& speed, const Number& spares, const Number& todaySpeed, const Number& todaySpares)
{
    return (speed / (1 + spares)) / (todaySpeed / (1 + todaySpares));
}

template <typename Number>
Number paceWhileSyncing(const Number& pace, const Number& syncShare)
{
    return pace / (1 + syncShare);
}

/// In a month.
template <typename Number>
Number gpuHoursOf(const Number& averageGpus, const Number& todayGoodput, const Number& goodput, const Number& pace)
{
    return hoursPerMonth * averageGpus * (todayGoodput / (goodput * pace));
}

/// In a month.
template <typename Number>
Number usefulHoursOf(const Number& averageGpus, const Number& todayGoodput, const Number& todaySpares)
{
    return hoursPerMonth * averageGpus * todayGoodput / (1 + todaySpares);
}

/// The part of a workload that runs at `place`, when the option itself takes `own` of it.
template <typename Number>
Number portionAt(Place place, const Number& own, const Number& secondAvailability)
{
    return place == Place::Own ? own
                               : (1 - own) * (place == Place::Second ? secondAvailability : 1 - secondAvailability);
}

/// Not rounded. `gpusAtOnce` are at today's pace.
template <typename Number>
Number nodesNeeded(const Number& gpusAtOnce, const Number& pace, const Number& gpuHours, const Number& gpusPerNode)
{
    using std::max;
    return max(gpusAtOnce / pace, gpuHours / hoursPerMonth) / gpusPerNode;
}

template <typename Number>
Number wholeNodes(const Number& nodes)
{
    using std::max;
    return max(Number(1), roundUp(nodes));
}

/// A hybrid keeps the proportion to the need that it was signed with.
template <typename Number>
Number hybridNodes(const Number& need, const Number& signedNodes, const Number& firstNeed)
{
    using std::min;
    return wholeNodes<Number>(min(need, signedNodes * (need / firstNeed)));
}

/// The share of the served work that runs on dedicated GPUs, of which `inTime` fits or may wait.
template <typename Number>
Number dedicatedShare(const Number& inTime, const Number& gpus, const Number& gpuHours)
{
    using std::min;
    return min(Number(1), min(inTime, hoursPerMonth * gpus / gpuHours));
}

template <typename Number>
Number busyShareOf(const Number& gpuHours, const Number& gpus)
{
    return gpuHours / (hoursPerMonth * gpus);
}

/// The GPUs that staff have to run: the dedicated ones, and the elastic ones on average.
template <typename Number>
Number gpusToRun(const Number& dedicatedGpus, const Number& elasticHours)
{
    return dedicatedGpus + elasticHours / hoursPerMonth;
}

/// GPU-hours that are run, and those of them that go to useful work and to spares.
template <typename Number>
struct HoursOf {
    Number all = 0;
    Number useful = 0;
    Number spare = 0;

    void add(const Number& run, const Number& goodput, const Number& spares)
    {
        all = all + run;
        useful = useful + run / (1 + spares) * goodput;
        spare = spare + run * spares / (1 + spares);
    }

    Number lost() const
    {
        using std::max;
        return max(Number(0), all - useful - spare);
    }

    Number idleOf(const Number& paidFor) const
    {
        using std::max;
        return max(Number(0), paidFor - all + spare);
    }
};

} // namespace rackoner
