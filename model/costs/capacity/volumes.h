#pragma once

#include "model/costs/capacity/usage.h"
#include "model/costs/plan/plan.h"

// From the shares of work that uses run to the hours, data and traffic that they bill.

namespace rackoner {

/// A workload's data is stored on the first use that serves it, with a copy on the next. Else it is on the next, whole.
template <Arithmetic N>
void placeData(const ForecastOf<N>& forecast, int w, Usages<N>& usages)
{
    const bool isServed = forecast.market()[usages[0].option].serves[w];
    usages[0].parts[w].storedShare = isServed ? 1 : 0;
    if (usages.size() > 1)
        usages[1].parts[w].storedShare = isServed ? forecast.offer(usages[0].option)(&Option::overflowCopyShare) : N(1);
}

/// Adds up a use's parts.
template <Arithmetic N>
void measure(const ForecastOf<N>& forecast, Usage<N>& usage)
{
    const Reading<N, Option> offer = forecast.offer(usage.option);
    const Market& market = forecast.market();
    Series<N> hours;
    Series<N> stored;
    Series<N> sent;
    Series<N> work;
    Series<N> regulatedWork;
    for (int w = 0; w < forecast.workloadCount(); ++w) {
        typename Usage<N>::Part& part = usage.parts[w];
        const typename ForecastOf<N>::Demand& demand = forecast.demand(w);
        stored = stored + demand.storageTb * part.storedShare;
        if (isNothing(part.share))
            continue;
        part.gpuHours = named({QT_TRANSLATE_NOOP("Text", "GPU-hours that %1 takes"), Unit::GpuHours},
                              hoursPerMonth * demand.gpus / forecast.pace(usage.option, w), forecast.work(w)) *
                        part.share;
        hours = hours + part.gpuHours;
        sent = sent + demand.egressTb * part.share;
        work = work + part.share;
        if (market.regulated()[w])
            regulatedWork = regulatedWork + part.share;
    }
    if (usage.contract) {
        usage.inUse = ifAbove(usage.gpus(), 0, 1, 0);
        usage.regulated = (market[usage.option].serves & market.regulated()).any() ? usage.inUse : 0;
    } else {
        usage.inUse = ifAbove(work, negligibleShare, 1, 0);
        usage.regulated = ifAbove(regulatedWork, negligibleShare, 1, 0);
    }
    if (market[usage.option].syncsWeights)
        sent = sent + offer(&Option::weightSyncTb) * usage.inUse;
    usage.gpuHours = named({QT_TRANSLATE_NOOP("Text", "GPU-hours"), Unit::GpuHours, Name::Quantity}, hours, offer);
    usage.storedTb = named({QT_TRANSLATE_NOOP("Text", "Data stored"), Unit::Terabytes, Name::Quantity}, stored, offer);
    usage.egressTb = named({QT_TRANSLATE_NOOP("Text", "Data sent out"), Unit::Terabytes, Name::Quantity}, sent, offer);
}

} // namespace rackoner
