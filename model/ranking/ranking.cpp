#include "model/ranking/ranking.h"

#include "model/ranking/appraisal.h"
#include "model/ranking/sizing.h"

namespace rackoner {
namespace {

/// A hybrid and a plain option of one kind, price and capacity.
bool areOnePlan(const Forecast& forecast, const Ranking& ranking, int first, int second)
{
    const Option& a = forecast.option(first);
    const Option& b = forecast.option(second);
    return a.kind == b.kind && a.isHybrid() != b.isHybrid() && !costsMore(std::abs(a.netPrice() - b.netPrice()), 0) &&
           ranking.options[first].capacityGpus == ranking.options[second].capacityGpus;
}

} // namespace

Appraisal appraisalOf(const Forecast& forecast, int option, TodayCosts& today, std::optional<int> signedAt)
{
    const PlainTerms terms(forecast, today);
    const Placement placement(forecast, option, signedAt);
    const Planner planner(placement);
    const Signature signature = bestSize(terms, placement, planner);
    const Plan plan = planner.plan(signature);
    const CashFlow flow =
        placement.moves() ? cashFlowOf(terms, placement, plan) : todayCashFlow(placement, plan, signature, today);
    return {signature, flow.presentCost(forecast),
            plan.tranches.isEmpty() ? 0 : signature.nodes * placement.option().gpusPerNode,
            exclusions(terms, placement, plan, flow)};
}

Appraisal appraisalIn(const Scenario& scenario, int option)
{
    const Forecast forecast(scenario);
    TodayCosts today;
    const Appraisal staying = appraisalOf(forecast, forecast.today(), today);
    return option == forecast.today() ? staying : appraisalOf(forecast, option, today);
}

Ranking rank(const Forecast& forecast)
{
    Ranking ranking;
    ranking.options.resize(forecast.optionCount());
    todayFirst(forecast, [&](int o) { ranking.options[o] = appraisalOf(forecast, o, ranking.today); });
    ranking.winner = cheapest(ranking, forecast.today(), [&](int o) { return ranking.options[o].eligible(); });
    return ranking;
}

std::optional<int> runnerUpTo(int option, const Forecast& forecast, const Ranking& ranking)
{
    return cheapest(ranking, forecast.today(), [&](int o) {
        return o != option && ranking.options[o].eligible() && !areOnePlan(forecast, ranking, o, option);
    });
}

bool isCloseCall(double least, double rival)
{
    // Selling hardware that is already paid for can make a cost negative.
    return !costsMore(rival, least + std::abs(least) * closeCallShare);
}

} // namespace rackoner
