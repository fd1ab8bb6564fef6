#include "model/ranking/ranking.h"

#include "model/ranking/sizing.h"

namespace rackoner {
namespace {

/// A hybrid and a plain option of one kind, price and capacity.
bool areOnePlan(const Basis& basis, const Ranking& ranking, int first, int second)
{
    const Option& a = basis.option(first);
    const Option& b = basis.option(second);
    return a.kind == b.kind && a.isHybrid() != b.isHybrid() && !costsMore(std::abs(a.netPrice() - b.netPrice()), 0) &&
           ranking.options[first].capacityGpus == ranking.options[second].capacityGpus;
}

} // namespace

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
        const CashFlow flow = placement.moves() ? cashFlowOf(terms, placement, plan)
                                                : todayCashFlow(placement, plan, standing.signature, ranking.today);
        standing.presentCost = flow.presentCost(basis);
        standing.capacityGpus = plan.tranches.isEmpty() ? 0 : standing.signature.nodes * placement.option().gpusPerNode;
        standing.exclusions = exclusions(terms, placement, plan, flow);
    });
    ranking.winner = cheapest(ranking, basis.today(), [&](int o) { return ranking.options[o].eligible(); });
    return ranking;
}

std::optional<int> runnerUpTo(int option, const Basis& basis, const Ranking& ranking)
{
    return cheapest(ranking, basis.today(), [&](int o) {
        return o != option && ranking.options[o].eligible() && !areOnePlan(basis, ranking, o, option);
    });
}

bool isCloseCall(double least, double rival)
{
    // Selling hardware that is already paid for can make a cost negative.
    return !costsMore(rival, least + std::abs(least) * closeCallShare);
}

} // namespace rackoner
