#include "model/costs/demand/campaigns.h"

#include <algorithm>

namespace rackoner {

double activeShareOf(const Workload& work, int t)
{
    double share = work.isCampaign() ? 0 : 1;
    for (const RunPeriod& period : work.periods)
        share = std::max(share, period.coversPartOf(t));
    return share < countTolerance ? 0 : share > 1 - countTolerance ? 1 : share;
}

std::vector<double> cutsOf(const QList<Workload>& workloads, int t)
{
    std::vector<double> cuts{0, 1};
    for (const Workload& work : workloads)
        cuts.push_back(activeShareOf(work, t));
    std::ranges::sort(cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    return cuts;
}

} // namespace rackoner
