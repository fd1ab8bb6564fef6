#include "model/explain/case_explanation.h"

#include "model/analysis/negotiation/negotiation.h"
#include "model/analysis/tokens/token_costs.h"
#include "model/base/text.h"
#include "model/costs/ledger/workload_costs.h"
#include "model/explain/traced_engine.h"
#include "model/ranking/expectation.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner {

Expression explainExpectation(const PricedCase& priced)
{
    const Scenario& scenario = priced.scenario;
    const ForecastOf<Expression> asPlanned(scenario);
    Expression planned = PricedPlan(asPlanned, priced.row, priced.plan.decisions).presentCost();
    if (scenario.finance.demandUncertainty == 0)
        return planned;
    const Forecast base(scenario);
    const auto costIn = [&](Future future, const Decisions& decisions) {
        const ForecastOf<Expression> forecast({&scenario}, base, {Shock{.future = future}});
        const PricedPlan plan(forecast, priced.row, decisions);
        return plan.costing.presentCost(plan.costs);
    };
    return expectedOf(costIn(Future::Low, priced.plan.inLowFuture(priced.plan.decisions))
                          .named(Text::tr("Present cost if demand is low")),
                      planned,
                      costIn(Future::High, priced.plan.decisions).named(Text::tr("Present cost if demand is high")))
        .named(Text::tr("Expected cost of %1").arg(scenario.rowName(priced.row)), Unit::Money,
               Text::tr("Three futures, each times its chance. In all of them the first orders are signed already"));
}

std::optional<Expression> explainNegotiation(const Scenario& scenario, const Topic& topic)
{
    if (!scenario.leaderOf(topic.option) || !canNegotiate(scenario, topic.option))
        return std::nullopt;
    const Negotiation negotiation = negotiate(scenario, topic.option);
    const Unit unit = priceOf(scenario, topic.option).input->unit;
    if (const WalkAway& walkAway = negotiation.walkAway; topic.kind == Topic::Kind::WalkAwayPrice) {
        if (!walkAway.price || !walkAway.without)
            return std::nullopt;
        return Expression(*walkAway.price)
            .found(
                {Text::tr("Walk-away price"), unit, Name::Working,
                 Text::tr("Found by trial: the highest price at which the first plan costs no more than the second")},
                {explainExpectation(walkAway.with).named(Text::tr("With the quote, at that price")),
                 explainExpectation(*walkAway.without).named(Text::tr("The best plan without it"))});
    }

    const auto lever = std::ranges::find(negotiation.levers, static_cast<Lever>(topic.from), &LeverWorth::lever);
    if (lever == negotiation.levers.end())
        return std::nullopt;
    const Expression quoted = explainExpectation(negotiation.quoted).named(Text::tr("As quoted"));
    const Expression changed = explainExpectation(lever->changed).named(Text::tr("With the change"));
    const QString name = labelOf(choiceOf(lever->lever));
    const Expression worth = lever->worth < 0 ? (changed - quoted).named(Text::tr("%1: what it costs").arg(name))
                                              : (quoted - changed).named(Text::tr("%1: what it saves").arg(name));
    if (topic.kind == Topic::Kind::LeverWorth || !lever->inPrice)
        return worth;
    return Expression(std::abs(*lever->inPrice))
        .found(
            {Text::tr("%1, as a difference in price").arg(name), unit, Name::Working,
             Text::tr(
                 "Found by trial: by how much the price can move with the change, so that the plan costs the same as quoted")},
            {worth});
}

std::optional<Expression> explainAddedCost(const Scenario& scenario, const Topic& topic)
{
    const auto hosting = static_cast<Hosting>(topic.from);
    if (std::ranges::count(workloadsWithApi(scenario), topic.workload) == 0)
        return std::nullopt;
    const std::optional<AddedCost> added = addedCostOf(scenario, topic.workload, hosting, topic.option);
    if (!added)
        return std::nullopt;
    const Expression with = explainExpectation(added->with);
    const Expression cost = added->without
                                ? with.named(Text::tr("The best plan with this work")) -
                                      explainExpectation(*added->without).named(Text::tr("The best plan without it"))
                                : with;
    const ForecastOf<Expression> forecast(scenario);
    return perMillionTokensOf(cost, forecast, topic.workload)
        .named(Text::tr("Cost of a million tokens of %1").arg(scenario.workloads[topic.workload].displayName()));
}

} // namespace rackoner
