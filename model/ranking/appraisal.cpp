#include "model/ranking/appraisal.h"

#include "model/ranking/eligibility.h"
#include "model/ranking/sizing.h"

namespace rackoner {
namespace {

Appraisal appraise(const Costing<double>& costing, Decisions decisions)
{
    auto [order, presentCost] = bestSizing(costing);
    std::vector<Exclusion> found;
    if (!presentCost) {
        Costs<double> costs;
        costing.price(order, costs);
        presentCost = costing.presentCost(costs);
        found = pricedExclusions(costing, order, costs);
    }
    decisions.order = order;
    return {decisions, *presentCost, order.nodes * costing.forecast().option(costing.plan().lead).gpusPerNode,
            exclusions(costing, std::move(found))};
}

} // namespace

Appraisal appraisalOf(const Forecast& forecast, int option, const Order& today, std::optional<int> signedAt)
{
    Decisions decisions{.today = today, .signedAt = signedAt};
    const Costing<double> keeping(forecast, option, decisions);
    Appraisal kept = appraise(keeping, decisions);
    const Plan& plan = keeping.plan();
    const bool mayBeCheaper = plan.holding == Holding::RunsOut;
    if (!mayBeCheaper && (plan.holding != Holding::Renewed || !plan.moves() || kept.eligible()))
        return kept;

    // What is paid for keeps working, unless a gate forces it out or leaving it costs less.
    decisions.givesUpHolding = true;
    Appraisal left = appraise(Costing<double>(forecast, option, decisions), decisions);
    const bool isBetter = left.exclusions.size() != kept.exclusions.size()
                              ? left.exclusions.size() < kept.exclusions.size()
                              : mayBeCheaper && costsMore(kept.presentCost, left.presentCost);
    return isBetter ? left : kept;
}

Order todaysOrder(const Forecast& forecast)
{
    return forecast.option(forecast.today()).isElastic()
               ? Order()
               : bestSizing(Costing<double>(forecast, forecast.today(), {})).order;
}

Appraisal appraisalIn(const Scenario& scenario, int option)
{
    const Forecast forecast(scenario);
    return appraisalOf(forecast, option, option == forecast.today() ? Order() : todaysOrder(forecast));
}

} // namespace rackoner
