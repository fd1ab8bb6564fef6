#include "model/analysis/reliability/useful_work.h"

#include "model/costs/goodput/goodput.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner {

void keepingUsefulWork(Scenario& scenario, const std::function<void(Scenario&)>& change)
{
    const Scenario before = scenario;
    change(scenario);
    for (int w = 0; w < countOf(before.workloads); ++w) {
        const Option& then = before.options[before.runsOn(w)];
        const Option now = scenario.options.at(before.runsOn(w));
        const double spares = (1 + now.spareShare) / (1 + then.spareShare);
        const double reruns = goodput(before.workloads[w], then) / goodput(scenario.workloads.at(w), now);
        if (reruns == 1 && spares == 1)
            continue;
        Workload& work = scenario.workloads[w];
        work.averageGpus = inputOf<&Workload::averageGpus>().valid.nearestTo(work.averageGpus * reruns * spares);
        if (!work.usesMeasuredCurve())
            work.utilization = inputOf<&Workload::utilization>().valid.nearestTo(work.utilization * reruns);
    }
}

void useBestInterval(Scenario& scenario, int workload)
{
    keepingUsefulWork(scenario, [&](Scenario& changed) { changed.workloads[workload].optimizeCheckpoints = true; });
}

} // namespace rackoner
