#include "model/analysis/fleet/plan_parts.h"

namespace rackoner {

std::vector<PlanPart> partsOf(const Figures<double>& figures)
{
    const Forecast& forecast = figures.forecast();
    const Months months = figures.plan().settled;
    std::vector<PlanPart> parts;
    double allWork = 0;
    for (const Usage<double>& usage : figures.costs.usages) {
        int first = months.first;
        while (first <= months.last && usage.inUse[first] == 0)
            ++first;
        if (first > months.last)
            continue;

        PlanPart& part = parts.emplace_back(PlanPart{usage.option, 0, first - 1});
        if (usage.contract) {
            const Tranche<double>& order = usage.contract->tranches.front();
            part.gpus = order.nodes * forecast.option(usage.option).gpusPerNode;
            part.fromMonth = std::max(0, order.start);
        }
        for (int w = 0; w < forecast.workloadCount(); ++w) {
            const Series<double>& share = usage.parts[w].share;
            part.serves[w] = share.largestIn(months) > negligibleShare;
            part.shareOfWork += share.sumOver(months, forecast.demand(w).gpuHours) * inYardstickGpus(forecast, w);
        }
        allWork += part.shareOfWork;
    }
    for (PlanPart& part : parts)
        part.shareOfWork = ratio(part.shareOfWork, allWork);
    return parts;
}

int yardstickOf(const Forecast& forecast)
{
    return forecast.market().runsOn(forecast.scenario().largestWorkload());
}

double inYardstickGpus(const Forecast& forecast, int workload)
{
    const double speed = forecast.speed(yardstickOf(forecast), workload);
    return speed > 0 ? 1 / speed : 1;
}

} // namespace rackoner
