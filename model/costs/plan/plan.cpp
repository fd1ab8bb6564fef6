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
        m_plan.lead = m_scenario.leaderOf(row) ? row : m_market.holdings().front();
        const bool moves = !m_market[m_plan.lead].isHeld;
        if (moves) {
            m_plan.migration = moveTo(m_scenario, row, m_overrun);
            m_plan.migration.signedAt = m_decisions.signedAt.value_or(m_plan.migration.signedAt);
        }
        const int start = m_plan.migration.start();
        m_plan.untilCutover = {1, std::min(start, horizon)};
        m_plan.overlap = {start + 1, m_plan.migration.lastMonth(horizon)};
        m_plan.atFullSize = m_plan.settled = {start + 1, horizon};

        addHoldings(moves);
        if (moves) {
            addTodaysMetered(m_plan.today);
            addNewUses();
        } else {
            if (m_plan.hasLead() && option(row).isElastic())
                addWithOverflows(m_plan.uses, row, m_market[row].serves);
            addTodaysMetered(m_plan.uses);
        }
        findContained();
    }

private:
    const Option& option(int index) const { return m_scenario.options[index]; }
    bool sharesWork(int held) const { return (m_market[held].serves & m_market[m_plan.lead].serves).any(); }

    Use capacityUse(int index) const
    {
        return {.option = index, .serves = m_market[index].serves, .overflows = m_market[index].overflows};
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
        if (!m_plan.hasLead() || m_decisions.sizesHolding || !sharesWork(held) || !option(held).renews)
            return Fate::Kept;
        return option(held).heldUntil() >= m_plan.settled.first ? Fate::RunsOut : Fate::Left;
    }

    void addHoldings(bool moves)
    {
        for (int place = 0; place < countOf(m_market.holdings()); ++place) {
            const int held = m_market.holdings()[place];
            const bool leads = held == m_plan.row;
            const bool isSizedLater =
                m_decisions.sizesHolding && place >= countOf(m_decisions.today) && !option(held).capacityGpus;
            if (option(held).isElastic() || (isSizedLater && !leads))
                continue;
            const Fate fate = leads ? Fate::Kept : fateOf(held, place);
            Use use = capacityUse(held);
            if (moves)
                addHolding(m_plan.today, use);
            if (!leads)
                m_plan.holdings.push_back({held, place, fate});
            if (fate == Fate::RunsOut) {
                use.months = {1, option(held).heldUntil()};
                use.overflows = m_market[m_plan.lead].overflows || option(m_plan.lead).isElastic();
            }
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

    void addNewUses()
    {
        const int lead = m_plan.lead;
        Uses& uses = m_plan.uses;
        if (option(lead).isDedicated())
            uses.push_back(capacityUse(lead));
        else
            addMetered(uses, {lead, m_market[lead].serves});
        for (const Holding& holding : std::as_const(m_plan.holdings)) {
            if (holding.fate == Fate::Kept && !sharesWork(holding.option))
                addOverflows(uses, holding.option, m_market[holding.option].serves);
        }
        for (const int held : m_market.holdings()) {
            if (option(held).isElastic() && (m_isSeveral || !sharesWork(held)))
                addWithOverflows(uses, held, m_market[held].serves & ~m_market[lead].serves);
        }
        for (const int overflow : m_market[lead].overflow) {
            const bool isInUse = std::ranges::count(m_plan.today, overflow, &Use::option) > 0;
            addMetered(
                uses,
                {overflow, m_market.allWork(), {isInUse ? 1 : moveTo(m_scenario, overflow, m_overrun).start() + 1}});
        }
        addFallbacks(uses, m_market.allWork());
    }

    void findContained()
    {
        WorkloadSet overflowing;
        for (const Use& use : std::as_const(m_plan.uses)) {
            const Option& offer = option(use.option);
            if (offer.isElastic() || (m_plan.hasLead() && use.option != m_plan.lead))
                continue;
            (use.overflows ? overflowing : m_plan.contained) |= use.serves;
            const int start = m_plan.moves()          ? m_plan.migration.start()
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
};

} // namespace

Plan planOf(const Market& market, const Scenario& scenario, double overrun, int row, const Decisions& decisions)
{
    Plan plan;
    Planner(market, scenario, overrun, decisions, plan).layOut(row);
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
                                   option.heldUntil(), option.creditsExpireMonths.value_or(-1)});
    }
    return dates;
}

} // namespace rackoner
