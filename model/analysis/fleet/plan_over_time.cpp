#include "model/analysis/fleet/plan_over_time.h"

#include "model/analysis/fleet/plan_parts.h"
#include "model/costs/costing.h"

namespace rackoner {

namespace {

/// The yardstick's GPUs for one of an option's, over all the work that it serves.
double worthOf(const Forecast& forecast, int option)
{
    double yardstick = 0;
    double own = 0;
    for (int w = 0; w < forecast.workloadCount(); ++w) {
        if (!forecast.market()[option].serves[w])
            continue;
        const double hours = forecast.demand(w).presentUsefulGpuHours + countTolerance;
        yardstick += hours * inYardstickGpus(forecast, w);
        own += hours / forecast.speed(option, w);
    }
    return ratio(yardstick, own);
}

void addDemand(const Forecast& forecast, PlanOverTime& made)
{
    std::vector<double> running(forecast.workloadCount());
    for (int t = 1; t <= forecast.horizon(); ++t) {
        double average = 0;
        for (int w = 0; w < forecast.workloadCount(); ++w) {
            running[w] = forecast.demand(w).gpus[t] * inYardstickGpus(forecast, w);
            average += running[w] * forecast.demand(w).active[t];
        }
        made.average.push_back(average);
        made.peak.push_back(average > 0 ? forecast.curve().gpusAt(running, 1) : 0);
    }
}

void addUsage(const Forecast& forecast, const Usage<double>& usage, Months months, PlanOverTime& made)
{
    if (months.isEmpty() || usage.inUse.largestIn(months) == 0)
        return;
    auto layer = std::ranges::find(made.layers, usage.option, &PlanOverTime::Layer::option);
    if (const std::vector<double> none(forecast.horizon()); layer == made.layers.end())
        layer = made.layers.insert(layer, {usage.option, none, none});

    const double worth = worthOf(forecast, usage.option);
    for (int t = months.first; t <= months.last; ++t) {
        double& gpus = layer->gpus[t - 1];
        double& own = layer->ownGpus[t - 1];
        own = usage.contract ? usage.contract->gpus[t] * usage.held[t] : usage.gpuHours[t] / hoursPerMonth;
        gpus = usage.contract ? own * worth : 0;
        for (int w = 0; !usage.contract && w < forecast.workloadCount(); ++w)
            gpus +=
                usage.parts[w].share[t] * forecast.demand(w).gpuHours[t] / hoursPerMonth * inYardstickGpus(forecast, w);
    }
    made.isConverted = made.isConverted || std::abs(worth - 1) > countTolerance;
}

} // namespace

PlanOverTime planOverTime(const Scenario& scenario, int row, const Decisions& decisions)
{
    const Forecast forecast(scenario);
    const PricedPlan priced(forecast, row, decisions);
    const Plan& plan = priced.costing.plan();
    PlanOverTime made{row, yardstickOf(forecast)};
    addDemand(forecast, made);
    for (const bool isCapacity : {true, false}) {
        for (const auto& [usages, months] : {std::pair(&priced.costing.todayUsages(), plan.untilCutover),
                                             std::pair(&priced.costs.usages, plan.settled)}) {
            for (const Usage<double>& usage : *usages) {
                if ((usage.contract != nullptr) == isCapacity)
                    addUsage(forecast, usage, months, made);
            }
        }
    }
    return made;
}

} // namespace rackoner
