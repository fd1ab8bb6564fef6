#include "model/analysis/fleet/plan_parts.h"

#include "model/costs/ledger/figures.h"
#include "model/ranking/appraising.h"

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

void addSavings(std::vector<PlanPart>& parts, const Futures& futures, int row, const Appraisal& plan, double stayingPut)
{
    const Decisions& whole = plan.decisions;
    const auto partOf = [&](int option) { return std::ranges::find(parts, option, &PlanPart::option); };
    const auto isInUse = [&](int option) {
        return futures.planned().market()[option].isHeld || futures.stayingPut(Future::AsPlanned)->usageOf(option);
    };
    std::vector<int> steps;
    for (const Signing& signing : whole.signings) {
        if (!futures.planned().market()[signing.option].isHeld)
            steps.push_back(signing.option);
    }
    for (const Stop& stop : whole.metered.value_or(Chain())) {
        if (!isInUse(stop.option) && partOf(stop.option) != parts.end() && std::ranges::count(steps, stop.option) == 0)
            steps.push_back(stop.option);
    }
    double before = stayingPut;
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        const auto comesLater = [&](const auto& each) {
            return std::find(step + 1, steps.end(), each.option) != steps.end();
        };
        Decisions soFar = whole;
        soFar.signings.removeIf(comesLater);
        if (soFar.metered)
            soFar.metered->removeIf(comesLater);
        const double cost = step + 1 == steps.end() ? plan.expectedCost : appraise(futures, row, soFar).expectedCost;
        if (const auto part = partOf(*step); part != parts.end())
            part->saves = std::exchange(before, cost) - cost;
    }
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
