#include "model/analysis/sensitivity/cost_curves.h"

#include "model/analysis/effort.h"

#include <algorithm>
#include <numeric>

namespace rackoner {
namespace {

/// The options that are eligible where the slider stands, cheapest first.
std::vector<int> candidates(const SweepPoint& here)
{
    std::vector<int> options(here.costs.size());
    std::iota(options.begin(), options.end(), 0);
    std::erase_if(options, [&](int o) { return !here.eligible[o]; });
    std::ranges::stable_sort(options, {}, [&](int o) { return here.costs[o]; });
    return options;
}

} // namespace

int curvePointsFor(const Scenario& scenario)
{
    const double effort = searchEffortOf(scenario);
    return effort > greatEffort ? 15 : effort > notableEffort ? 41 : fullCurvePoints;
}

CostCurves costCurves(const Scenario& scenario, const CurveRequest& request, int pointCount, const StopRequest& stop)
{
    const Parameter parameter(request.slider, request.steering);
    const double current = sliderValue(scenario, request.slider, request.steering.workload);
    CostCurves curves{
        request, sweep(scenario, parameter, request.scale.someStopsAnd(current, pointCount), stop), {}, {}};
    // The step from a measured curve to the formula is no crossover in utilization.
    const auto isTheStep = [&](const Crossover& crossover) {
        return leavesMeasuredCurve(scenario, request.slider, request.steering) &&
               std::abs(crossover.at / current - 1) < 1e-3;
    };
    curves.verdictChanges = verdictCrossovers(curves.points, scenario, parameter, stop);
    std::erase_if(curves.verdictChanges, isTheStep);
    const auto here = std::ranges::find(curves.points, current, &SweepPoint::at);
    if (here == curves.points.end())
        return curves;
    for (const int option : request.focus ? std::vector{*request.focus} : candidates(*here)) {
        curves.breakEvens = crossoversIn(curves.points, scenario, parameter, {option, scenario.todayRow()}, stop);
        std::erase_if(curves.breakEvens, isTheStep);
        if (!curves.breakEvens.empty())
            break;
    }
    return curves;
}

} // namespace rackoner
