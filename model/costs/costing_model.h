#pragma once

#include "model/costs/capacity/routing.h"
#include "model/costs/capacity/volumes.h"
#include "model/costs/costing.h"
#include "model/costs/migration/setup_cost.h"
#include "model/costs/pricing/credits.h"
#include "model/costs/pricing/monthly.h"

namespace rackoner {

template <Arithmetic N>
Costing<N>::Costing(const ForecastOf<N>& forecast, int lead, const Decisions& decisions, const Costs<N>* stayingPut)
    : m_forecast(forecast),
      m_plan(planOf(forecast.market(), forecast.scenario(), forecast.migrationOverrun(), lead, decisions))
{
    const Arena::Scope scope(m_arena, m_plan.settled);
    const Market& market = forecast.market();
    if (!m_plan.overlap.isEmpty() && forecast.option(lead).hasMigrationPlan) {
        const N overlap = ScheduleModel<N>(forecast.variants(), lead).overlapMonths();
        m_lastPart = named({QT_TRANSLATE_NOOP("Text", "Part of the month"), Unit::Share, Name::Quantity},
                           smaller(N(1), overlap - (m_plan.overlap.last - m_plan.overlap.first)));
    }
    if (m_plan.moves() && m_plan.holding != Holding::None)
        takeOnHolding(decisions.today);
    if (stayingPut && m_plan.holding == Holding::None) {
        takeOnBill(*stayingPut);
    } else if (m_plan.moves() && m_plan.overlap.last > 0) {
        const Arena::Scope untilOverlapEnds({1, m_plan.overlap.last});
        route(m_plan.today, nullptr, Precision::Exact, m_todayUsages);
        const Arena::Scope untilCutover(m_plan.untilCutover);
        if (!m_plan.untilCutover.isEmpty())
            MonthlyPricing<N>(forecast, Stage::UntilCutover).post(m_common, m_todayUsages, market.today());
    }

    if (forecast.option(lead).isDedicated() && m_plan.starts()) {
        const bool isUnderway = !m_plan.moves() && m_plan.monthsLeft > 0;
        const int start = isUnderway ? m_plan.monthsLeft - forecast.option(lead).termMonths : m_plan.migration.start();
        Reviews<N>& reviews = m_reviews.emplace(forecast, lead, m_plan.migration.signedAt, start, isUnderway);
        // A hybrid is not sized net of the holding: its search finds that, and later orders keep their proportion.
        const bool comesOnTop = m_holding && m_plan.holding == Holding::RunsOut && !market[lead].overflow &&
                                (market[market.today()].serves & ~market[lead].serves).none();
        reviews.findNeeds(comesOnTop ? coverOf(market, *m_holding, m_holding->gpus * during<N>({1, m_plan.monthsLeft}),
                                               lead, reviews.load())
                                     : 0);
    }

    for (const Uses* uses : {&m_plan.today, &m_plan.uses}) {
        for (const Use& use : *uses) {
            const std::optional<int> holder = creditHolder(market, m_plan, market[use.option].provider);
            if (holder && !isNothing(forecast.offer(*holder)(&Option::credits)) && !m_creditHolders.contains(*holder))
                m_creditHolders.push_back(*holder);
        }
    }
}

template <Arithmetic N>
void Costing<N>::takeOnHolding(const Order& order)
{
    const Arena::Scope scope({1, m_forecast.horizon()});
    const int today = m_forecast.today();
    const int left = m_plan.monthsLeft;
    Reviews<N>& reviews = m_todayReviews.emplace(m_forecast, today, 0,
                                                 left > 0 ? left - m_forecast.option(today).termMonths : 0, left > 0);
    reviews.findNeeds(0);
    Contract<N>& holding =
        m_holding.emplace(m_plan.holding == Holding::Renewed ? reviews.contract(order) : reviews.holding(order, left));
    value(holding);
    if (m_plan.holding != Holding::Left)
        return postTranches(holding, m_common);
    Books<N> books(m_forecast, m_common, today);
    if (left > 0)
        withPricing(m_forecast, holding,
                    [&](const auto& terms) { terms.postExit(books, holding.tranches.front(), m_plan, m_lastPart); });
}

/// Where nothing is held, the months until the cutover are those of staying put.
template <Arithmetic N>
void Costing<N>::takeOnBill(const Costs<N>& stayingPut)
{
    const Months months = m_plan.untilCutover;
    if (!m_plan.overlap.isEmpty())
        m_todayUsages = stayingPut.usages;
    for (const Row<N>& row : stayingPut.ledger) {
        if (!months.isEmpty() && row.isRunning())
            m_common.push_back({{row.charge, row.option, Stage::UntilCutover, months}, row.amounts.within(months)});
    }
}

template <Arithmetic N>
void Costing<N>::value(Contract<N>& contract) const
{
    withPricing(m_forecast, contract, [&](const auto& terms) {
        for (Tranche<N>& tranche : contract.tranches)
            tranche.value = terms.valueOf(tranche);
        contract.value = contract.inService(&Tranche<N>::value, terms.inServiceName, terms.offer);
    });
}

template <Arithmetic N>
Series<N> Costing<N>::route(const Uses& uses, const Contract<N>* own, Precision precision, Usages<N>& usages) const
{
    Routing<N> routing(m_forecast, uses, precision, usages);
    Series<N> shortfall;
    for (const Use& use : uses) {
        if (own && use.option == own->option) {
            routing.addCapacity(use, *own);
            for (int w = 0; w < m_forecast.workloadCount(); ++w)
                shortfall = use.serves[w] ? larger(shortfall, routing.left(w)) : shortfall;
        } else if (m_holding && use.option == m_holding->option) {
            routing.addCapacity(use, *m_holding);
        } else {
            routing.addMetered(use);
        }
    }
    for (int w = 0; w < m_forecast.workloadCount(); ++w)
        placeData(m_forecast, w, usages);
    for (Usage<N>& usage : usages)
        measure(m_forecast, usage);
    return shortfall;
}

template <Arithmetic N>
void Costing<N>::price(const Order& order, Costs<N>& costs, Precision precision) const
{
    const Arena::Scope scope(costs.arena, m_plan.settled);
    costs.ledger.append(m_common.data(), m_common.size());
    Contract<N>* own = m_reviews ? &costs.contract.emplace(m_reviews->contract(order)) : nullptr;
    if (own) {
        value(*own);
        postTranches(*own, costs.ledger);
    }
    if (m_plan.starts()) {
        costs.shortfall = route(m_plan.uses, own, precision, costs.usages);
        costs.engineers = MonthlyPricing<N>(m_forecast, Stage::Settled).post(costs.ledger, costs.usages, m_plan.lead);
    }
    if (!m_plan.overlap.isEmpty())
        postOverlap(costs);
    if (m_plan.moves())
        postSetup(costs);
    for (const int holder : m_creditHolders)
        postCredits(m_forecast, holder, costs.ledger);
}

template <Arithmetic N>
void Costing<N>::postTranches(const Contract<N>& contract, Ledger<N>& ledger) const
{
    Books<N> books(m_forecast, ledger, contract.option);
    withPricing(m_forecast, contract, [&](const auto& terms) {
        for (const Tranche<N>& tranche : contract.tranches) {
            if (!tranche.isUnderway)
                terms.postOrder(books, tranche);
            terms.postEnd(books, tranche);
        }
    });
}

template <Arithmetic N>
void Costing<N>::postOverlap(Costs<N>& costs) const
{
    const Months months = m_plan.overlap;
    const Arena::Scope scope(months);
    const size_t firstRow = costs.ledger.size();
    MonthlyPricing<N>(m_forecast, Stage::Overlap, costs.usages)
        .post(costs.ledger, standingBy(m_forecast, m_todayUsages, costs.usages), m_forecast.today());
    if (!exceeds(1 - m_lastPart, 0))
        return;
    const Series<N> paid = Series<N>::of(months, [&](int t) { return t < months.last ? N(1) : m_lastPart; });
    for (Row<N>& row : std::span(costs.ledger).subspan(firstRow))
        row.amounts = row.amounts * paid;
}

/// The leading option's setup is always paid. Any other is paid if it gets work at a site that today does not use.
template <Arithmetic N>
void Costing<N>::postSetup(Costs<N>& costs) const
{
    const Market& market = m_forecast.market();
    QVarLengthArray<std::pair<int, N>, 3> paidAtSites;
    const auto post = [&](int option, int signedAt, const N& isDue) {
        if (signedAt >= m_forecast.horizon())
            return;
        N cost = setupCostOf<N>(m_forecast.variants(), option) * m_forecast.migrationOverrun() * isDue;
        for (const auto& [site, paid] : std::as_const(paidAtSites))
            cost = site == market[option].site ? larger(N(0), cost - paid) : cost;
        paidAtSites.emplace_back(market[option].site, cost);
        Books<N>(m_forecast, costs.ledger, option).once(signedAt, charges::setupCost, cost);
    };
    post(m_plan.lead, m_plan.migration.signedAt, 1);
    for (const Usage<N>& usage : std::as_const(costs.usages)) {
        const auto isThere = [&](const Use& use) { return market[use.option].site == market[usage.option].site; };
        if (usage.option != m_plan.lead && std::ranges::none_of(m_plan.today, isThere))
            post(usage.option, m_forecast.option(usage.option).signatureMonth, usage.inUse.largestIn(m_plan.settled));
    }
}

template <Arithmetic N>
void Costing<N>::addMemos(Costs<N>& costs) const
{
    const Arena::Scope scope(costs.arena, m_plan.settled);
    for (const Usage<N>& usage : std::as_const(costs.usages)) {
        if (!usage.contract)
            continue;
        Books<N> books(m_forecast, costs.ledger, usage.option);
        withPricing(m_forecast, *usage.contract, [&](const auto& terms) {
            if (usage.option == m_plan.lead)
                books.once(m_plan.migration.signedAt, charges::commitment,
                           terms.commitment(usage.contract->tranches.front()));
            for (const Tranche<N>& tranche : usage.contract->tranches)
                terms.postMemos(books, tranche, m_plan.settled);
        });
    }
}

template <Arithmetic N>
N Costing<N>::presentCost(const Costs<N>& costs) const
{
    return totalOf(m_forecast, costs.ledger, {}, m_forecast.discount(), [](const Entry& row) { return row.isCash(); });
}

} // namespace rackoner
