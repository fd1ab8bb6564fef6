#include "model/analysis/sensitivity/demand_profile.h"

#include "model/costs/costing.h"

#include <numbers>
#include <numeric>

namespace rackoner {

DemandProfile demandProfile(const Scenario& scenario, const Appraisal& appraisal, int row)
{
    constexpr int intervals = 200;
    const Forecast forecast(scenario);
    const PricedPlan priced(forecast, row, appraisal.decisions);
    const int option = appraisal.mainOption(scenario);
    const Deal* deal = priced.costing.plan().dealWith(option);
    const WorkloadSet serves = deal ? deal->role.serves : forecast.market()[option].serves;
    const Usage<double>* own = priced.costs.usageOf(option);
    DemandProfile profile;
    profile.option = option;
    profile.month = std::min(priced.costing.plan().settled.first, forecast.horizon());
    // A campaign may not have begun by then.
    const auto hasWorkIn = [&](int t) {
        for (int w = 0; w < forecast.workloadCount(); ++w) {
            if (serves[w] && forecast.demand(w).gpus[t] > 0)
                return true;
        }
        return false;
    };
    while (profile.month < forecast.horizon() && !hasWorkIn(profile.month))
        ++profile.month;
    profile.capacityGpus = own && own->contract ? own->contract->gpus[profile.month] : 0;

    std::vector<double> averages(forecast.workloadCount());
    double hours = 0;
    for (int w = 0; w < forecast.workloadCount(); ++w) {
        if (serves[w]) {
            averages[w] = forecast.demand(w).gpus[profile.month] / forecast.pace(option, w);
            hours += forecast.demand(w).gpuHours[profile.month] / forecast.pace(option, w);
        }
    }
    profile.averageGpus = std::reduce(averages.begin(), averages.end());
    profile.share = own ? ratio(own->gpuHours[profile.month], hours) : 0;
    if (own && own->contract) {
        for (int w = 0; w < forecast.workloadCount(); ++w)
            averages[w] = own->contract->load->average(w)[profile.month];
    }
    for (int i = 0; i <= intervals; ++i) {
        const double timeShare = static_cast<double>(i) / intervals;
        profile.points.push_back({timeShare, hours > 0 ? forecast.curve().gpusAt(averages, 1 - timeShare) : 0});
    }
    return profile;
}

DemandProfile measuredProfile(const Workload& work)
{
    DemandProfile profile;
    profile.averageGpus = work.averageGpus;
    const MeasuredCurve& curve = work.measured;
    for (int i = countOf(curve.steps()) - 1; i >= 0; --i) {
        const MeasuredCurve::Step& step = curve.steps()[i];
        const double from = std::max(0.0, 1 - curve.ends()[i]);
        for (const double timeShare : {from, from + step.timeShare})
            profile.points.push_back({timeShare, step.level * work.peakGpus()});
    }
    return profile;
}

std::array<double, hoursPerWeek> typicalWeek(double utilization, double burstiness)
{
    // Busiest in the early afternoon, more so midweek, and quieter at the weekend.
    constexpr std::array days{0.0, 0.12, 0.2, 0.08, -0.05, -0.55, -0.6};
    const auto busyness = [&](int hour) {
        return days[hour / 24] + std::cos((hour % 24 - 13.3) / 12 * std::numbers::pi);
    };
    std::array<int, hoursPerWeek> hours{};
    std::iota(hours.begin(), hours.end(), 0);
    std::ranges::sort(hours, {}, busyness);

    const DemandShape shape(utilization, burstiness);
    std::array<double, hoursPerWeek> week{};
    for (int i = 0; i < hoursPerWeek; ++i)
        week[hours[i]] = shape.at(static_cast<double>(i) / (hoursPerWeek - 1)).level * utilization;
    return week;
}

} // namespace rackoner
