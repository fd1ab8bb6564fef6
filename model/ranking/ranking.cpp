#include "model/ranking/ranking.h"

#include "model/ranking/sizing.h"

namespace rackoner {

Ranking rank(const Basis& basis)
{
    Ranking ranking;
    ranking.options.resize(basis.optionCount());
    const PlainTerms terms(basis, ranking.today);
    todayFirst(basis, [&](int o) {
        const Placement placement(basis, o);
        const Planner planner(placement);
        Standing& standing = ranking.options[o];
        standing.signature = bestSize(terms, placement, planner);
        const Plan plan = planner.plan(standing.signature);
        const CashFlow flow = cashFlowOf(terms, placement, plan);
        standing.presentCost = flow.presentCost(basis);
        standing.capacityGpus = plan.tranches.isEmpty() ? 0 : standing.signature.nodes * placement.option().gpusPerNode;
        standing.exclusions = exclusions(terms, placement, plan, flow);
        if (o == basis.today())
            ranking.today = flow.asToday(standing.signature);
    });
    ranking.winner = cheapest(ranking, basis.today(), [&](int o) { return ranking.options[o].eligible(); });
    return ranking;
}

} // namespace rackoner
