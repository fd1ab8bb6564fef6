#include "model/decision/reliability.h"

namespace rackoner {

Reliability reliabilityOf(const Forecast& forecast, const OptionResult& result, int option, int workload)
{
    const Option& there = forecast.option(option);
    const Workload& work = forecast.scenario().workloads[workload];
    const int first = result.move.start() + 1;
    Reliability made{first <= forecast.horizon() && there.servesWorkload(work),
                     forecast.goodput(option, workload),
                     failuresPerHour(work, there),
                     0,
                     0,
                     lostShares(work, there)};
    if (!made.runsThere)
        return made;
    const auto hoursOf = [&](int w) {
        return forecast.gpuHours(option, w) * forecast.growth(w)[first] * result.ownShare;
    };
    double paidFor = result.capacityGpus * hoursPerMonth;
    for (int w = 0; there.isElastic() && w < forecast.workloadCount(); ++w)
        paidFor += hoursOf(w);
    const MonthlyBill& bill = result.statement.firstMonth;
    made.gpuHours = hoursOf(workload);
    made.hourPrice = paidFor > 0 ? (bill.gpus - bill.gpusElsewhere) / paidFor : 0;
    return made;
}

} // namespace rackoner
