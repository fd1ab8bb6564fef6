#include "model/costs/plan/plan.h"

namespace rackoner {
namespace {

/// Lays out the plan of one row.
class Planner {
public:
    Planner(const Market& market, const Scenario& scenario, double overrun, const Decisions& decisions, Plan& plan)
        : m_market(market), m_scenario(scenario), m_overrun(overrun), m_decisions(decisions), m_plan(plan),
          m_isSeveral(market.holdings().size() > 1)
    {
    }

    void layOut(int row)
    {
        const int horizon = m_scenario.finance.horizonMonths;
        m_plan.row = row;
        m_plan.overlap = {1, 0};
        for (const Signing& signing : m_decisions.signings)
            addDeal(signing);
        if (m_decisions.signings.isEmpty() && m_scenario.leaderOf(row))
            addDeal(typedSigning(m_market, row));
        m_plan.lead = m_plan.hasLead() ? m_plan.deals.front().role.option : m_market.holdings().front();
        m_served = m_plan.served();
        const bool moves = !m_market[m_plan.lead].isHeld;
        const int start = m_plan.migration.start();
        m_plan.untilCutover = {1, std::min(start, horizon)};

        m_plan.atFullSize = m_plan.settled = {start + 1, horizon};

        addHoldings(moves);
        if (moves) {
            addTodaysMetered(m_plan.today);
            addNewUses();
        } else {
            if (m_plan.hasLead() && option(m_plan.lead).isElastic())
                addWithOverflows(m_plan.uses, m_plan.lead, m_served);
            addTodaysMetered(m_plan.uses);
        }
        findContained();
    }

private:
    const Option& option(int index) const { return m_scenario.options[index]; }
    bool sharesWork(int held) const { return (m_market[held].serves & m_served).any(); }

    void addDeal(const Signing& signing)
    {
        if (m_market[signing.option].isHeld)
            return m_plan.deals.push_back({m_market.roleOf(signing.option)});
        const int horizon = m_scenario.finance.horizonMonths;
        Deal deal{m_market.roleOf(signing.option, signing.serves, signing.isHybrid),
                  moveTo(m_scenario, signing.option, signing.month, signing.serves, m_overrun)};
        Migration& move = deal.migration;
        if (m_plan.hasLead()) {
            // An overrun may have held up the first.
            move.lead = std::max(move.lead, m_plan.migration.start() - move.signedAt);
            deal.overlap = {std::max(move.start(), m_plan.overlapsUntil()) + 1, move.lastMonth(horizon)};
        } else {
            m_plan.migration = move;
            m_plan.overlap = {move.start() + 1, move.lastMonth(horizon)};
        }
        m_plan.deals.push_back(deal);
    }

    static Use capacityUse(const Assignment& role)
    {
        return {.option = role.option, .serves = role.serves, .overflows = role.overflows};
    }

    /// Next to its pool, with which it runs jobs together.
    void addHolding(Uses& uses, const Use& use) const
    {
        auto place = uses.end();
        for (auto each = uses.begin(); each != uses.end(); ++each)
            place = m_market[each->option].pool == m_market[use.option].pool ? each + 1 : place;
        uses.insert(place, use);
    }

    /// A workload comes to an option once, at its first place.
    void addMetered(Uses& uses, Use use) const
    {
        use.serves &= m_market[use.option].serves;
        for (Use& earlier : uses) {
            if (earlier.option == use.option) {
                earlier.unlimited |= use.unlimited & earlier.serves;
                use.serves &= ~earlier.serves;
            }
        }
        use.unlimited &= use.serves;
        if (use.serves.any())
            uses.push_back(use);
    }

    void addOverflows(Uses& uses, int from, WorkloadSet work) const
    {
        for (const int overflow : m_market[from].overflow)
            addMetered(uses, {overflow, work});
    }

    void addWithOverflows(Uses& uses, int metered, WorkloadSet work) const
    {
        addMetered(uses, {metered, work});
        addOverflows(uses, metered, work);
    }

    void addFallbacks(Uses& uses, WorkloadSet work) const
    {
        for (const int fallback : m_market.fallbacks())
            addMetered(uses, {fallback, m_market[fallback].backs & work, {}, m_market[fallback].backs & work});
    }

    Fate fateOf(int held, int place) const
    {
        if (m_decisions.givenUp[place] || !m_plan.starts())
            return Fate::Left;
        if (!m_plan.hasLead() || m_decisions.sizesHolding || m_decisions.renewed[place] || !sharesWork(held) ||
            !option(held).renews)
            return Fate::Kept;
        return option(held).heldUntil() >= m_plan.settled.first ? Fate::RunsOut : Fate::Left;
    }

    void addHoldings(bool moves)
    {
        for (int place = 0; place < countOf(m_market.holdings()); ++place) {
            const int held = m_market.holdings()[place];
            const bool leads = m_plan.hasLead() && held == m_plan.lead;
            const bool isSizedLater =
                m_decisions.sizesHolding && place >= countOf(m_decisions.today) && !option(held).capacityGpus;
            if (option(held).isElastic() || (isSizedLater && !leads))
                continue;
            const Fate fate = leads ? Fate::Kept : fateOf(held, place);
            Use use = capacityUse(m_market.roleOf(held));
            if (moves)
                addHolding(m_plan.today, use);
            if (!leads)
                m_plan.holdings.push_back({held, place, fate});
            if (fate == Fate::RunsOut)
                use.months = {1, option(held).heldUntil()};
            if (fate == Fate::RunsOut || (moves && m_decisions.renewed[place]))
                use.overflows = m_plan.deals.front().role.overflows || option(m_plan.lead).isElastic();
            if (fate != Fate::Left)
                addHolding(m_plan.uses, use);
        }
    }

    /// What takes the work that today's capacity leaves.
    void addTodaysMetered(Uses& uses) const
    {
        WorkloadSet metered;
        WorkloadSet onDemand;
        for (const int held : m_market.holdings()) {
            if (option(held).isDedicated())
                addOverflows(uses, held, m_market[held].serves);
        }
        for (const int held : m_market.holdings()) {
            if (option(held).isElastic()) {
                addWithOverflows(uses, held, m_market[held].serves);
                metered |= m_market[held].serves;
            }
        }
        for (const int held : m_market.holdings()) {
            addOverflows(uses, held, ~metered);
            const WorkloadSet certain = m_market.onDemandToday(held);
            addMetered(uses, {held, certain, {}, certain});
            onDemand |= certain;
        }
        addFallbacks(uses, ~onDemand);
    }

    /// It works from its own signature and lead, unless it is in use today.
    void addStop(int metered, WorkloadSet work)
    {
        const bool isInUse = std::ranges::count(m_plan.today, metered, &Use::option) > 0;
        addMetered(m_plan.uses,
                   {metered,
                    work,
                    {isInUse ? 1 : meteredMove(m_scenario, metered, m_plan.migration.start(), m_overrun).start() + 1}});
    }

    void addStopsAfter(int from, WorkloadSet work)
    {
        for (const int overflow : m_market[from].overflow)
            addStop(overflow, work & m_market[overflow].takes);
    }

    void addNewUses()
    {
        Uses& uses = m_plan.uses;
        const qsizetype held = uses.size();
        for (const Deal& deal : std::as_const(m_plan.deals)) {
            if (option(deal.role.option).isElastic()) {
                addMetered(uses, {deal.role.option, deal.role.serves});
            } else if (deal.role.option == m_plan.lead || deal.migration.start() < m_scenario.finance.horizonMonths) {
                // The one that can run the least is filled first.
                const auto isWider = [&](const Use& use) { return use.serves.count() > deal.role.serves.count(); };
                uses.insert(std::find_if(uses.begin() + held, uses.end(), isWider), capacityUse(deal.role));
            }
        }
        for (const Holding& holding : std::as_const(m_plan.holdings)) {
            if (holding.fate == Fate::Kept && !sharesWork(holding.option))
                addOverflows(uses, holding.option, m_market[holding.option].serves);
        }
        for (const int each : m_market.holdings()) {
            if (!m_decisions.metered && option(each).isElastic() && (m_isSeveral || !sharesWork(each)))
                addWithOverflows(uses, each, m_market[each].serves & ~m_served);
        }
        for (const Deal& deal : std::as_const(m_plan.deals))
            addStopsAfter(deal.role.option, deal.role.serves | ~m_served);
        for (const Stop& stop : m_decisions.metered.value_or(Chain())) {
            addStop(stop.option, stop.serves);
            addStopsAfter(stop.option, stop.serves);
        }
        addFallbacks(uses, m_market.allWork());
    }

    void findContained()
    {
        WorkloadSet overflowing;
        for (const Use& use : std::as_const(m_plan.uses)) {
            const Option& offer = option(use.option);
            const Deal* deal = m_plan.dealWith(use.option);
            if (offer.isElastic() || (m_plan.hasLead() && !deal))
                continue;
            (use.overflows ? overflowing : m_plan.contained) |= use.serves;
            const int start = deal && m_plan.moves()  ? deal->migration.start()
                              : offer.heldUntil() > 0 ? offer.heldUntil() - offer.termMonths
                                                      : 0;
            const int ramp = offer.ramp.isEmpty() || offer.isOwned() ? 0 : static_cast<int>(offer.ramp.back().from);
            m_plan.atFullSize = m_plan.atFullSize &
                                Months{start + ramp + 1, offer.renews ? maxHorizonMonths : start + offer.termMonths};
        }
        m_plan.contained &= ~overflowing;
    }

    const Market& m_market;
    const Scenario& m_scenario;
    const double m_overrun;
    const Decisions& m_decisions;
    Plan& m_plan;
    const bool m_isSeveral;
    WorkloadSet m_served;
};

} // namespace

Signing typedSigning(const Market& market, int option)
{
    const Option& typed = market.scenario().options[option];
    return {option, market[option].serves, typed.isHybrid(), typed.signatureMonth.value_or(0)};
}

Migration meteredMove(const Scenario& scenario, int option, int cutover, double overrun)
{
    Migration move = moveTo(scenario, option, 0, {}, overrun);
    move.signedAt = scenario.options[option].signatureMonth.value_or(
        std::max(cutover - move.lead, planningLead(scenario, option, false).firstMonthToSign()));
    return move;
}

Plan planOf(const Market& market, const Scenario& scenario, double overrun, int row, const Decisions& decisions)
{
    Plan plan;
    Planner(market, scenario, overrun, decisions, plan).layOut(row);
    return plan;
}

void findDates(const Scenario& scenario, const Market& market, std::vector<int>& dates)
{
    dates.assign({scenario.finance.taxFromMonth});
    for (int o = 0; o < countOf(scenario.options); ++o) {
        const Option& option = scenario.options[o];
        const auto addMove = [&](WorkloadSet serves) {
            const Migration move = moveTo(scenario, o, 0, serves);
            dates.push_back(move.lastMonth(maxHorizonMonths));
            return move.lead;
        };
        // A migration plan takes longer if both kinds of work move.
        if (option.hasMigrationPlan && !option.serves) {
            addMove(market.training());
            addMove(~market.training());
        }
        const int lead = addMove(market[o].serves);
        dates.insert(dates.end(),
                     {lead, option.heldUntil(), option.creditsExpireMonths.value_or(-1), option.loanMonths.value_or(-1),
                      planningLead(scenario, o, false).firstMonthToSign()});
    }
}

} // namespace rackoner
