#include "model/analysis/sweep.h"

#include "model/ranking/ranking.h"

namespace rackoner {

Sweep sweep(const Scenario& scenario, const Variable& variable, const std::vector<double>& values,
            const StopRequest& stop)
{
    Sweep points;
    points.reserve(values.size());
    for (const double value : values) {
        if (stop())
            break;
        const std::optional<Scenario> moved = variable.at(scenario, value);
        if (!moved)
            continue;
        const Basis basis(*moved);
        const Ranking ranking = rank(basis);
        SweepPoint& point = points.emplace_back();
        point.at = value;
        point.winner = ranking.winner;
        point.presentUsefulGpuHours = basis.presentUsefulGpuHours();
        point.presentCosts.reserve(ranking.options.size());
        for (const Standing& standing : ranking.options) {
            point.eligible[point.presentCosts.size()] = standing.eligible();
            point.presentCosts.push_back(standing.presentCost);
        }
    }
    return points;
}

bool leavesMeasuredCurve(const Scenario& scenario, Slider slider, const Steering& steering)
{
    return slider == Slider::Utilization && scenario.workloads.at(steering.workload).usesMeasuredCurve();
}

} // namespace rackoner
