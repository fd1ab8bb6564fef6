#include "model/costs/plan/plan.h"

namespace rackoner {
namespace {

Use* findUse(Uses& uses, int option)
{
    const auto use = std::ranges::find(uses, option, &Use::option);
    return use == uses.end() ? nullptr : &*use;
}

/// An option stands in a plan once, at its first place.
void addMetered(Uses& uses, const Use& use)
{
    Use* earlier = findUse(uses, use.option);
    if (!earlier)
        return uses.push_back(use);
    earlier->serves |= use.serves;
    earlier->unlimited |= use.unlimited;
}

void addFallbacks(Uses& uses, const Market& market)
{
    for (const int fallback : market.fallbacks())
        addMetered(uses, {fallback, market[fallback].backs, {}, market[fallback].backs});
}

Uses stayingPut(const Market& market)
{
    const Market::Offer& today = market[market.today()];
    Uses uses{{.option = market.today(), .serves = today.serves, .overflows = today.overflow.has_value()}};
    if (today.overflow)
        addMetered(uses, {*today.overflow, market.allWork()});
    // On-demand GPUs that run all the work today evidently have room for it, whatever is required of them.
    if (market.today() == market.firstOnDemand())
        uses.front().unlimited = market.allWork();
    else
        addFallbacks(uses, market);
    return uses;
}

Holding holdingIn(const Plan& plan, const Market& market, const Decisions& decisions)
{
    if (market.scenario().options[market.today()].isElastic())
        return Holding::None;
    if (!plan.moves())
        return Holding::Renewed;
    if (decisions.givesUpHolding || !plan.starts())
        return Holding::Left;
    if ((market[market.today()].serves & market[plan.lead].serves).none())
        return Holding::Renewed;
    return plan.monthsLeft >= plan.settled.first ? Holding::RunsOut : Holding::Left;
}

} // namespace

Plan planOf(const Market& market, const Scenario& scenario, double overrun, int lead, const Decisions& decisions)
{
    const int horizon = scenario.finance.horizonMonths;
    const int today = market.today();
    Plan plan;
    plan.lead = lead;
    plan.monthsLeft = scenario.options[today].isDedicated() ? scenario.options[today].monthsLeft.value_or(0) : 0;
    (lead == today ? plan.uses : plan.today) = stayingPut(market);
    if (plan.moves()) {
        plan.migration = moveTo(scenario, lead, overrun);
        plan.migration.signedAt = decisions.signedAt.value_or(plan.migration.signedAt);
    }
    const int start = plan.migration.start();
    plan.untilCutover = {1, std::min(start, horizon)};
    plan.overlap = {start + 1, plan.migration.lastMonth(horizon)};
    plan.settled = {start + 1, horizon};
    plan.holding = holdingIn(plan, market, decisions);
    if (!plan.moves())
        return plan;

    const Market::Offer& offer = market[lead];
    if (plan.holding == Holding::Renewed)
        plan.uses.push_back(plan.today.front());
    else if (plan.holding == Holding::RunsOut)
        plan.uses.push_back({today,
                             market[today].serves,
                             {1, plan.monthsLeft},
                             {},
                             offer.overflow || scenario.options[lead].isElastic()});
    plan.uses.push_back({.option = lead, .serves = offer.serves, .overflows = offer.overflow.has_value()});
    if (const std::optional<int> overflow = market[today].overflow; overflow && plan.holding == Holding::Renewed)
        addMetered(plan.uses, {*overflow, market[today].serves});
    if (const std::optional<int> overflow = offer.overflow) {
        const int ready = findUse(plan.today, *overflow) ? 0 : moveTo(scenario, *overflow, overrun).start();
        addMetered(plan.uses, {*overflow, market.allWork(), {ready + 1}});
    }
    addFallbacks(plan.uses, market);
    return plan;
}

std::vector<int> datesOf(const Scenario& scenario)
{
    std::vector<int> dates;
    dates.reserve(4 * scenario.options.size());
    for (int o = 0; o < countOf(scenario.options); ++o) {
        const Option& option = scenario.options[o];
        const Migration migration = moveTo(scenario, o);
        dates.insert(dates.end(), {migration.start(), migration.lastMonth(scenario.finance.horizonMonths),
                                   option.monthsLeft.value_or(0), option.creditsExpireMonths.value_or(-1)});
    }
    return dates;
}

} // namespace rackoner
