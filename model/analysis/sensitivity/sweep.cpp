#include "model/analysis/sensitivity/sweep.h"

#include "model/ranking/ranking.h"

namespace rackoner {

Sweep sweep(const Scenario& scenario, const Parameter& parameter, const std::vector<double>& values,
            const StopRequest& stop)
{
    Sweep points;
    points.reserve(values.size());
    for (const double value : values) {
        if (stop())
            break;
        const std::optional<Scenario> moved = parameter.at(scenario, value);
        if (!moved)
            continue;
        const Forecast forecast(*moved);
        const Ranking ranking = rank(forecast);
        SweepPoint& point = points.emplace_back();
        point.at = value;
        point.winner = ranking.winner;
        point.presentUsefulGpuHours = forecast.presentUsefulGpuHours();
        point.costs.reserve(ranking.options.size());
        for (const Appraisal& appraisal : ranking.options) {
            point.eligible[point.costs.size()] = appraisal.eligible();
            point.costs.push_back(appraisal.expectedCost);
        }
        point.costs.resize(moved->bestMixRow() + 1, ranking.mixCost);
    }
    return points;
}

bool leavesMeasuredCurve(const Scenario& scenario, Slider slider, const Steering& steering)
{
    return slider == Slider::Utilization && scenario.workloads.at(steering.workload).usesMeasuredCurve();
}

} // namespace rackoner
