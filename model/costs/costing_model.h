#pragma once

#include "model/base/small_list.h"
#include "model/costs/capacity/routing.h"
#include "model/costs/capacity/volumes.h"
#include "model/costs/costing.h"
#include "model/costs/migration/setup_cost.h"
#include "model/costs/pricing/credits.h"
#include "model/costs/pricing/monthly.h"

namespace rackoner {

template <Arithmetic N>
Costing<N>::Costing(const ForecastOf<N>& forecast, int row, const Decisions& decisions, const Costs<N>* stayingPut)
    : m_forecast(forecast),
      m_plan(planOf(forecast.market(), forecast.scenario(), forecast.migrationOverrun(), row, decisions))
{
    const Arena::Scope scope(m_arena, m_plan.settled);
    const Market& market = forecast.market();
    const int lead = m_plan.lead;
    if (!m_plan.overlap.isEmpty() && forecast.option(lead).hasMigrationPlan) {
        const N overlap = ScheduleModel<N>(forecast.variants(), lead, m_plan.deals.front().role.serves).overlapMonths();
        m_lastPart = named({QT_TRANSLATE_NOOP("Text", "Part of the month"), Unit::Share, Name::Quantity},
                           smaller(N(1), overlap - (m_plan.overlap.last - m_plan.overlap.first)));
    }
    // Those whose size is typed come first, since the others are sized for what they leave.
    for (const bool isTyped : {true, false}) {
        for (const Holding& holding : m_plan.holdings) {
            if (forecast.option(holding.option).capacityGpus.has_value() == isTyped)
                takeOn(market.roleOf(holding.option), {}, holding.fate, decisions.today.value(holding.place));
        }
    }
    if (stayingPut && m_plan.moves() && m_holdings.empty()) {
        takeOnBill(*stayingPut);
    } else if (m_plan.moves() && m_plan.overlapsUntil() > 0) {
        const Arena::Scope untilOverlapEnds({1, m_plan.overlapsUntil()});
        route(m_plan.today, nullptr, Precision::Exact, m_todayUsages);
        const Arena::Scope untilCutover(m_plan.untilCutover);
        if (!m_plan.untilCutover.isEmpty())
            MonthlyPricing<N>(forecast, Stage::UntilCutover).post(m_common, m_todayUsages, market.holdings().front());
    }

    if (m_plan.hasLead() && forecast.option(lead).isDedicated() && m_plan.starts()) {
        Reviews<N>& reviews = m_reviews.emplace(forecast, m_plan.deals.front().role, m_plan.migration);
        reviews.findNeeds(coverFor(reviews.load()));
        if (market[lead].isHeld && forecast.option(lead).heldUntil() > 0)
            m_settledNodes = decisions.today.value(market.holdings().indexOf(lead)).nodes;
    }

    for (int later = 1; later < countOf(m_plan.deals); ++later) {
        if (const Deal& deal = m_plan.deals[later]; deal.migration.start() < forecast.horizon())
            takeOn(deal.role, deal.migration, Fate::Kept, decisions.signings[later].order);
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
const Reviews<N>* Costing<N>::reviewsOf(int option) const
{
    const auto held = std::ranges::find(m_holdings, option, [](const Held& each) { return each.role().option; });
    return held != m_holdings.end() ? &held->reviews : option == m_plan.lead ? reviews() : nullptr;
}

template <Arithmetic N>
void Costing<N>::takeOn(const Assignment& role, const Migration& move, Fate fate, Order order)
{
    const Arena::Scope scope({1, m_forecast.horizon()});
    std::list<Held> added;
    Held& held = added.emplace_back(m_forecast, role, move, fate);
    held.reviews.findNeeds(coverFor(held.reviews.load()));
    if (!m_forecast.market()[role.option].isHeld && !m_forecast.isFuture())
        order = held.reviews.sizes().nearestTo(order);
    held.contract = fate == Fate::Kept ? held.reviews.contract(order) : held.reviews.lapsing(order);
    m_holdings.splice(m_holdings.end(), added);
    value(held.contract);
    if (fate != Fate::Left)
        return postTranches(held.contract, m_common);
    Books<N> books(m_forecast, m_common, role.option);
    Tranche<N>& tranche = held.contract.tranches.front();
    tranche.leftAt = std::min(tranche.end, m_plan.overlap.last);
    if (tranche.isUnderway)
        withPricing(m_forecast, held.contract, [&](const auto& terms) {
            terms.postExit(books, tranche, m_plan, m_lastPart);
            terms.postWhileKept(books, tranche, goneAt(tranche));
        });
}

/// A hybrid is not sized net of holdings: its search finds that, and later orders keep their proportion.
template <Arithmetic N>
Series<N> Costing<N>::coverFor(const Load<N>& load) const
{
    const Assignment& role = load.role();
    Stack<N> stack;
    for (const Held& held : m_holdings) {
        const WorkloadSet theirs = held.role().serves;
        if (held.fate == Fate::Left || role.isHybrid || (theirs & ~role.serves).any() ||
            !m_forecast.market()[held.role().option].isHeld)
            continue;
        const int until = held.fate == Fate::Kept ? maxHorizonMonths : held.contract.tranches.front().end;
        stack.add(theirs, held.reviews.load(), held.contract.gpus * during<N>({1, until}));
    }
    return stack.coverOf(role.serves, load);
}

/// Where nothing is held, the months until the cutover are those of staying put.
template <Arithmetic N>
void Costing<N>::takeOnBill(const Costs<N>& stayingPut)
{
    const Months months = m_plan.untilCutover;
    m_staying = &stayingPut;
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
        contract.value =
            contract.inService(terms.inServiceName, terms.offer, terms.varies(),
                               [&](const Tranche<N>& tranche, int t) { return terms.valueIn(t, tranche); });
    });
}

template <Arithmetic N>
Series<N> Costing<N>::route(const Uses& uses, const Contract<N>* own, Precision precision, Usages<N>& usages) const
{
    SmallList<Capacity<N>, 2> capacities;
    for (const Use& use : uses) {
        const auto held =
            std::ranges::find(m_holdings, use.option, [](const Held& each) { return each.role().option; });
        if (const Contract<N>* contract = own && use.option == own->option ? own
                                          : held != m_holdings.end()       ? &held->contract
                                                                           : nullptr)
            capacities.push_back({&use, contract});
    }
    const WorkloadSet watched = m_plan.contained.any() || !own ? m_plan.contained : own->load->role().serves;
    Series<N> shortfall;
    const auto routeSlice = [&](const WorkFlags<N>* running, Usages<N>& routed) {
        Routing<N> routing(m_forecast, uses, precision, routed);
        routing.addCapacities(capacities, running);
        // No gate is tried in a trial.
        for (int w = 0; laneCount<N> == 1 && !running && w < m_forecast.workloadCount(); ++w)
            shortfall = watched[w] ? larger(shortfall, routing.left(w) * m_forecast.demand(w).runs) : shortfall;
        for (const Use& use : std::span(uses).subspan(capacities.size()))
            routing.addMetered(use);
    };
    routeSlice(nullptr, usages);
    if (!capacities.isEmpty() && !m_forecast.slices().empty()) {
        const Usages<N> first = usages;
        for (const auto& slice : m_forecast.slices().subspan(1)) {
            Usages<N> later;
            routeSlice(&slice.runs, later);
            addSlice(slice, later, first, usages);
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
    for (const Deal& deal : m_plan.deals) {
        if (!deal.overlap.isEmpty())
            postLaterOverlap(deal, costs);
    }
    if (m_plan.moves())
        postSetup(costs);
    postSingleSums(costs);
    for (const int holder : m_creditHolders)
        postCredits(m_forecast, holder, costs.ledger);
    if (m_forecast.isTaxed())
        postTax(m_forecast, m_plan.lead, costs.ledger);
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
            terms.postWhileKept(books, tranche, goneAt(tranche));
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
        .post(costs.ledger, standingBy(m_forecast, todayUsages(), costs.usages),
              m_forecast.market().holdings().front());
    if (!exceeds(1 - m_lastPart, 0))
        return;
    const Series<N> paid = Series<N>::of(months, [&](int t) { return t < months.last ? N(1) : m_lastPart; });
    for (Row<N>& row : std::span(costs.ledger).subspan(firstRow))
        row.amounts = row.amounts * paid;
}

/// Only what runs by the hour today is paid twice then, and for whole months.
template <Arithmetic N>
void Costing<N>::postLaterOverlap(const Deal& deal, Costs<N>& costs) const
{
    const Arena::Scope scope(deal.overlap);
    Usages<N> moving;
    for (const Usage<N>& usage : todayUsages()) {
        if (usage.contract)
            continue;
        moving.push_back(usage);
        for (int w = 0; w < m_forecast.workloadCount(); ++w) {
            if (!deal.role.serves[w])
                moving.back().parts[w] = {};
        }
    }
    MonthlyPricing<N>(m_forecast, Stage::Overlap, costs.usages)
        .post(costs.ledger, standingBy(m_forecast, moving, costs.usages), m_forecast.market().holdings().front());
}

template <Arithmetic N>
int Costing<N>::signatureOf(int option) const
{
    const Deal* deal = m_plan.dealWith(option);
    return m_forecast.market()[option].isHeld ? 0
           : deal                             ? deal->migration.signedAt
           : m_plan.moves()
               ? meteredMove(m_forecast.scenario(), option, m_plan.migration.start(), m_forecast.migrationOverrun())
                     .signedAt
               : m_forecast.option(option).signatureMonth.value_or(0);
}

/// A deal's setup is always paid. Any other is paid if it gets work at a site that today does not use.
template <Arithmetic N>
void Costing<N>::postSetup(Costs<N>& costs) const
{
    const Market& market = m_forecast.market();
    SmallList<std::pair<int, N>, 3> paidAtSites;
    const auto post = [&](int option, WorkloadSet serves, const N& isDue) {
        const int signedAt = signatureOf(option);
        if (signedAt >= m_forecast.horizon())
            return;
        N cost = setupCostOf<N>(m_forecast.variants(), option, serves) * m_forecast.migrationOverrun() * isDue;
        for (const auto& [site, paid] : std::as_const(paidAtSites))
            cost = site == market[option].site ? larger(N(0), cost - paid) : cost;
        paidAtSites.emplace_back(market[option].site, cost);
        Books<N>(m_forecast, costs.ledger, option).once(signedAt, charges::setupCost, cost);
    };
    for (const Deal& deal : m_plan.deals)
        post(deal.role.option, deal.role.serves, 1);
    for (const Usage<N>& usage : std::as_const(costs.usages)) {
        const auto isThere = [&](const Use& use) { return market[use.option].site == market[usage.option].site; };
        if (!m_plan.dealWith(usage.option) && std::ranges::none_of(m_plan.today, isThere))
            post(usage.option, market[usage.option].serves, usage.inUse.largestIn(m_plan.settled));
    }
}

/// An option's own single sums. Those of a holding are due while it is in use, and those of any other once it is signed
/// for or gets work.
template <Arithmetic N>
void Costing<N>::postSingleSums(Costs<N>& costs) const
{
    const auto post = [&](int option, const auto& isDueAt) {
        const Reading<N, Option> offer = m_forecast.offer(option);
        for (int i = 0; i < countOf(offer->extraCosts); ++i) {
            const int t = signatureOf(option) + offer->extraCosts[i].month;
            if (offer->extraCosts[i].basis == ExtraCost::Basis::Once && t <= m_forecast.horizon())
                Books<N>(m_forecast, costs.ledger, option)
                    .once(t, offer->isGrant(offer->extraCosts[i]) ? charges::grant : charges::extraOnce,
                          offer.extraCost(i) * isDueAt(t));
        }
    };
    for (const int held : m_forecast.market().holdings()) {
        const Usage<N>* usage = costs.usageOf(held);
        post(held, [&](int t) {
            return t <= m_plan.overlap.last ? N(1) : usage ? usage->inUse.largestIn({t, m_forecast.horizon()}) : N(0);
        });
    }
    for (int i = 0; m_plan.moves() && i < countOf(m_plan.deals); ++i)
        post(m_plan.deals[i].role.option, [](int) { return N(1); });
    for (const Usage<N>& usage : std::as_const(costs.usages)) {
        if (!m_plan.dealWith(usage.option) && !m_forecast.market()[usage.option].isHeld)
            post(usage.option, [&](int) { return usage.inUse.largestIn(m_plan.settled); });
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
            if (const Tranche<N>& first = usage.contract->tranches.front();
                m_plan.dealWith(usage.option) || !m_plan.hasLead())
                books.once(signatureOf(usage.option), first.isUnderway ? charges::underContract : charges::commitment,
                           terms.commitment(first));
            for (const Tranche<N>& tranche : usage.contract->tranches)
                terms.postMemos(books, tranche, m_plan.settled);
        });
    }
}

template <Arithmetic N>
template <typename Visitor>
void Costing<N>::forEachTranche(const Costs<N>& costs, Visitor visit) const
{
    const auto ofContract = [&](const Contract<N>& contract) {
        withPricing(m_forecast, contract, [&](const auto& terms) {
            for (const Tranche<N>& tranche : contract.tranches)
                visit(terms, tranche, goneAt(tranche));
        });
    };
    for (const Held& held : m_holdings) {
        if (held.fate != Fate::Left || held.contract.tranches.front().isUnderway)
            ofContract(held.contract);
    }
    if (costs.contract)
        ofContract(*costs.contract);
}

template <Arithmetic N>
void Costing<N>::addAccruals(Costs<N>& costs) const
{
    const Arena::Scope scope(costs.arena, {1, m_forecast.horizon()});
    forEachTranche(costs, [&](const auto& terms, const Tranche<N>& tranche, int gone) {
        Books<N> books(m_forecast, costs.ledger, terms.offer.index());
        Books<N> opening(m_forecast, costs.ledger, terms.offer.index(), Stage::Opening);
        terms.postAccruals(books, opening, tranche, gone);
    });
}

template <Arithmetic N>
N Costing<N>::rentToPayAfter(int t, const Costs<N>& costs) const
{
    N sum = 0;
    forEachTranche(costs, [&](const auto& terms, const Tranche<N>& tranche, int gone) {
        const bool isRunning = (tranche.isUnderway || tranche.orderedAt < t) && t < tranche.end;
        if (const N rent = isRunning ? terms.rentToPayAfter(t, tranche, gone) : N(0); !isNothing(rent))
            sum = sum + named({QT_TRANSLATE_NOOP("Text", "Rent still to pay to %1")}, rent, terms.offer,
                              FromMonth{tranche.start + 1});
    });
    return sum;
}

template <Arithmetic N>
N Costing<N>::presentCost(const Costs<N>& costs) const
{
    return totalOf(m_forecast, costs.ledger, {}, m_forecast.discount(), [](const Entry& row) { return row.isCost(); });
}

} // namespace rackoner
