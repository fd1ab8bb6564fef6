#include "model/ranking/expectation.h"

#include "model/ranking/eligibility.h"

namespace rackoner {

namespace {

double costOfOrder(const Costing<double>& costing, const Order& order, Precision precision)
{
    Costs<double> costs;
    costing.price(order, costs, precision);
    return costing.presentCost(costs);
}

} // namespace

Futures::Futures(const Forecast& planned) : m_planned(&planned)
{
    addSides(planned.scenario(), planned, {});
}

Futures::Futures(const Scenario& stressed, const Forecast& base, const Shock& shock)
    : m_own{std::make_unique<Forecast>(Variants<double>{&stressed}, base, Forecast::Shocks{shock})},
      m_planned(m_own.front().get())
{
    addSides(stressed, base, shock);
}

void Futures::addSides(const Scenario& scenario, const Forecast& base, Shock shock)
{
    for (const Future side : {Future::Low, Future::High}) {
        shock.future = side;
        if (!areOne())
            m_own[static_cast<size_t>(side)] =
                std::make_unique<Forecast>(Variants<double>{&scenario}, base, Forecast::Shocks{shock});
    }
}

const Forecast& Futures::operator[](Future future) const
{
    const std::unique_ptr<Forecast>& own = m_own[static_cast<size_t>(future)];
    return own ? *own : *m_planned;
}

void Futures::stayPut(const Decisions& decisions)
{
    for (const Future future : std::span(threeFutures).first(areOne() ? 1 : threeFutures.size()))
        m_stayingPut[static_cast<size_t>(future)] =
            std::make_unique<PricedPlan<double>>((*this)[future], m_planned->today(), decisions);
}

const Costs<double>* Futures::stayingPut(Future future) const
{
    const std::unique_ptr<PricedPlan<double>>& priced = m_stayingPut[static_cast<size_t>(future)];
    return priced ? &priced->costs : nullptr;
}

ExpectedCosting::ExpectedCosting(const Futures& futures, int row, const Decisions& decisions)
    : m_futures(futures), m_planned(futures.planned(), row, decisions, futures.stayingPut(Future::AsPlanned)),
      m_decisions(decisions)
{
    for (int later = 1; later < countOf(decisions.signings) && !futures.planned().isFuture(); ++later) {
        Signing& signing = m_decisions.signings[later];
        if (const Reviews<double>* reviews = m_planned.reviewsOf(signing.option))
            signing.order = reviews->sizes().nearestTo(signing.order);
    }
}

const Costing<double>& ExpectedCosting::costingIn(Future future) const
{
    std::unique_ptr<Costing<double>>& side = m_sides[future == Future::Low ? 0 : 1];
    if (!side)
        side = std::make_unique<Costing<double>>(m_futures[future], m_planned.plan().row, m_decisions,
                                                 m_futures.stayingPut(future));
    return *side;
}

Expectation ExpectedCosting::expectationOf(const Order& order, double plannedCost, Precision precision) const
{
    Expectation made{plannedCost, plannedCost, plannedCost, plannedCost};
    if (m_futures.areOne())
        return made;
    made.lowCost = costOfOrder(costingIn(Future::Low), order, precision);
    made.highCost = costOfOrder(costingIn(Future::High), order, precision);
    leaveWhereCheaper(order, precision, made);
    made.expectedCost = expectedOf(made.lowCost, plannedCost, made.highCost);
    return made;
}

void ExpectedCosting::leaveWhereCheaper(const Order& order, Precision precision, Expectation& made) const
{
    const Forecast& low = m_futures[Future::Low];
    const Plan& plan = m_planned.plan();
    const int count = plan.moves() && plan.starts() ? countOf(m_decisions.signings) : 0;
    for (int i = 0; i < count; ++i) {
        const Deal& deal = plan.deals[i];
        const Option& option = low.option(deal.role.option);
        const int start = deal.migration.start();
        if (option.isElastic() || option.isOwned() || option.exitFeeShare >= 1 || start >= low.horizon() ||
            !mayRunElsewhere(low, plan, deal.role))
            continue;
        for (int t = start + monthsPerYear; t < std::min(start + option.termMonths, low.horizon());
             t += monthsPerYear) {
            Decisions leaving = m_decisions;
            leaving.signings.front().order = order;
            leaving = made.inLowFuture(leaving);
            leaving.signings[i].order.leftAt = t;
            const double cost = i == 0 ? costOfOrder(costingIn(Future::Low), leaving.order(), precision)
                                       : PricedPlan(low, plan.row, leaving).presentCost();
            if (!costsMore(made.lowCost, cost))
                continue;
            made.lowCost = cost;
            made.leftAt.clear();
            for (const Signing& signing : std::as_const(leaving.signings))
                made.leftAt.push_back(signing.order.leftAt);
        }
    }
}

} // namespace rackoner
