#include "model/decision/reliability.h"

namespace rackoner {

Reliability reliabilityOf(const Forecast& forecast, const OptionResult& result, int option, int workload)
{
    const Option& there = forecast.option(option);
    const Workload& work = forecast.scenario().workloads[workload];
    return {result.move.start() < forecast.horizon() && result.deals.front().role.serves[workload],
            forecast.goodput(option, workload),
            failuresPerHour(work, there),
            result.ownHours[workload],
            result.hourPrice,
            lostShares(work, there)};
}

} // namespace rackoner
