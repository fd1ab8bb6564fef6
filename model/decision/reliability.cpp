#include "model/decision/reliability.h"

namespace rackoner {

Reliability reliabilityOf(const Basis& basis, const OptionResult& result, int option, int workload)
{
    const Option& there = basis.option(option);
    const Workload& work = basis.scenario().workloads[workload];
    const int first = result.move.start() + 1;
    Reliability made{first <= basis.horizon() && there.servesWorkload(work),
                     basis.goodput(option, workload),
                     failuresPerHour(work, there),
                     0,
                     0,
                     lostShares(work, there)};
    if (!made.runsThere)
        return made;
    const auto hoursOf = [&](int w) { return basis.gpuHours(option, w) * basis.growth(w)[first] * result.ownShare; };
    double paidFor = result.capacityGpus * hoursPerMonth;
    for (int w = 0; there.isElastic() && w < basis.workloadCount(); ++w)
        paidFor += hoursOf(w);
    const MonthlyBill& bill = result.statement.firstMonth;
    made.gpuHours = hoursOf(workload);
    made.hourPrice = paidFor > 0 ? (bill.gpus - bill.gpusElsewhere) / paidFor : 0;
    return made;
}

} // namespace rackoner
