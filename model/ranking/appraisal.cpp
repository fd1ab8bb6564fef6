#include "model/ranking/appraisal.h"

#include "model/ranking/eligibility.h"
#include "model/ranking/sizing.h"

namespace rackoner {
namespace {

Appraisal appraise(const Costing<double>& costing, Decisions decisions)
{
    decisions.order = bestOrder(costing);
    Costs<double> costs;
    costing.price(decisions.order, costs);
    return {decisions, costing.presentCost(costs),
            decisions.order.nodes * costing.forecast().option(costing.plan().lead).gpusPerNode,
            exclusions(costing, decisions.order, costs)};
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
    return forecast.option(forecast.today()).isElastic() ? Order()
                                                         : bestOrder(Costing<double>(forecast, forecast.today(), {}));
}

Appraisal appraisalIn(const Scenario& scenario, int option)
{
    const Forecast forecast(scenario);
    return appraisalOf(forecast, option, option == forecast.today() ? Order() : todaysOrder(forecast));
}

} // namespace rackoner
