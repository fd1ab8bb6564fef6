#include "model/ranking/ranking.h"

#include "model/ranking/sizing.h"
#include "model/ranking/standing.h"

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

Standing standingOf(const Basis& basis, int option, TodayCosts& today, std::optional<int> signedAt)
{
    const PlainTerms terms(basis, today);
    const Placement placement(basis, option, signedAt);
    const Planner planner(placement);
    const Signature signature = bestSize(terms, placement, planner);
    const Plan plan = planner.plan(signature);
    const CashFlow flow =
        placement.moves() ? cashFlowOf(terms, placement, plan) : todayCashFlow(placement, plan, signature, today);
    return {signature, flow.presentCost(basis),
            plan.tranches.isEmpty() ? 0 : signature.nodes * placement.option().gpusPerNode,
            exclusions(terms, placement, plan, flow)};
}

Standing standingIn(const Scenario& scenario, int option)
{
    const Basis basis(scenario);
    TodayCosts today;
    const Standing staying = standingOf(basis, basis.today(), today);
    return option == basis.today() ? staying : standingOf(basis, option, today);
}

Ranking rank(const Basis& basis)
{
    Ranking ranking;
    ranking.options.resize(basis.optionCount());
    todayFirst(basis, [&](int o) { ranking.options[o] = standingOf(basis, o, ranking.today); });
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
