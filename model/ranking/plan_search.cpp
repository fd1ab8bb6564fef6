#include "model/ranking/plan_search.h"

#include "model/ranking/eligibility.h"

namespace rackoner {

namespace {

constexpr int mostRounds = 4;

} // namespace

bool isMix(const Appraisal& plan)
{
    return plan.decisions.signings.size() > 1 || plan.decisions.renewed.any() || plan.isToken;
}

int PlanSearch::startOf(const Signing& signing) const
{
    return moveTo(m_forecast.scenario(), signing.option, signing.month).start();
}

template <typename Appraise>
Appraisal PlanSearch::inTime(Decisions decisions, Appraise appraiseIt) const
{
    const auto placeOf = [&](const Signing& signing) { return std::pair(startOf(signing), signing.option); };
    for (bool mayPutOff = !m_fixed.month;; mayPutOff = false) {
        if (decisions.signings.size() > 1)
            std::ranges::sort(decisions.signings, {}, placeOf);
        Appraisal made = appraiseIt(decisions);
        bool isPutOff = false;
        for (int i = 0; mayPutOff && i < countOf(decisions.signings); ++i) {
            Signing& signing = decisions.signings[i];
            if (!m_forecast.option(signing.option).signatureMonth && signing.month < made.leeway[i].firstMonth) {
                signing.month = made.leeway[i].firstMonth;
                isPutOff = true;
            }
        }
        if (!isPutOff)
            return made;
    }
}

Appraisal PlanSearch::priced(Decisions decisions) const
{
    return inTime(std::move(decisions), [&](const Decisions& each) { return appraise(m_futures, m_row, each); });
}

Appraisal PlanSearch::pricedInStep(const Decisions& decisions) const
{
    Appraisal first = priced(decisions);
    if (first.eligible() || m_space.confined().none())
        return first;
    Appraisal plan = first;
    // The second time, hiring may have put one of them off again.
    for (int round = 0; round < 2 && !plan.eligible(); ++round) {
        Decisions together = plan.decisions;
        int last = 0;
        for (int i = 0; i < countOf(together.signings); ++i) {
            if (m_space.isPrompt(together.signings[i], plan.leeway[i].firstMonth))
                last = std::max(last, startOf(together.signings[i]));
        }
        for (Signing& signing : together.signings) {
            if (!m_forecast.option(signing.option).signatureMonth)
                signing.month += std::max(0, last - startOf(signing));
        }
        if (together != plan.decisions)
            plan = priced(together);
    }
    return plan.eligible() ? plan : first;
}

Appraisal PlanSearch::sized(const Decisions& decisions, Care care) const
{
    // The search for one size knows nothing of where the overflow may go.
    if (const Signing& lead = decisions.signings.front();
        decisions.signings.size() > 1 ||
        (decisions.renewed.any() && lead.isHybrid && (lead.serves & m_space.confined()).any())) {
        Appraisal best = priced(decisions);
        improveSizes(best);
        return best;
    }
    Decisions unsized = decisions;
    unsized.signings.front().order = {};
    if (const auto known = std::ranges::find(m_sized, unsized, &Sized::unsized); known != m_sized.end()) {
        const SizeRange& range = known->plan.leeway.front().sizes;
        if (care <= known->care || range.fewest == range.most)
            return known->plan;
    }
    Appraisal made = inTime(
        unsized, [&](const Decisions& each) { return appraiseAtBestSize(m_futures, m_row, each, m_share, care); });
    m_sized.push_back({unsized, care, made});
    return made;
}

bool PlanSearch::keepIfBetter(Appraisal& best, const Decisions& changed) const
{
    // The allowance for being locked in may shrink with the change, but is taken never to fall much below 0.
    const bool keepsOrders = changed.signings == best.decisions.signings;
    const double least = keepsOrders ? best.allowance() / 2 : 0;
    const bool mayPrune = best.eligible() && (m_share == Share::Any || !best.isToken);
    const std::optional<double> hopeless =
        mayPrune ? std::optional(best.expectedCost - least + simplerShare * std::abs(best.expectedCost)) : std::nullopt;
    Appraisal tried =
        inTime(changed, [&](const Decisions& each) { return appraise(m_futures, m_row, each, hopeless); });
    return tried.expectedCost < std::numeric_limits<double>::max() && keepBetter(best, std::move(tried));
}

bool PlanSearch::isBetter(const Appraisal& plan, const Appraisal& than) const
{
    const auto faultsOf = [&](const Appraisal& each) {
        return std::pair(each.exclusions.size(), m_share == Share::Any ? !m_fixed.parts && !isMix(each) : each.isToken);
    };
    return faultsOf(plan) != faultsOf(than) ? faultsOf(plan) < faultsOf(than)
                                            : costsMore(than.expectedCost, plan.expectedCost);
}

bool PlanSearch::keepBetter(Appraisal& best, Appraisal next) const
{
    const bool replaces = isBetter(next, best);
    std::optional<double> asToken = best.costAsToken;
    for (const std::optional<double> cost :
         {next.costAsToken, next.isToken ? std::optional(next.expectedCost) : std::nullopt}) {
        if (cost && next.eligible())
            asToken = std::min(*cost, asToken.value_or(*cost));
    }
    if (replaces)
        best = std::move(next);
    best.costAsToken = asToken;
    return replaces;
}

/// Alone, and then at the expense of each contract that shares its work.
bool PlanSearch::stepSize(Appraisal& best, int signing, double nodes) const
{
    const auto moved = [&](Decisions& decisions, int i, double by) {
        Order& order = decisions.signings[i].order;
        const double before = order.nodes;
        order.nodes = std::clamp(before + by, best.leeway[i].sizes.fewest, best.leeway[i].sizes.most);
        return order.nodes != before;
    };
    Decisions alone = best.decisions;
    if (!moved(alone, signing, nodes))
        return false;
    if (keepIfBetter(best, alone))
        return true;
    for (int other = signing + 1; other < countOf(alone.signings); ++other) {
        const WorkloadSet shared = alone.signings[signing].serves & alone.signings[other].serves;
        if (shared.none())
            continue;
        const auto workOfNode = [&, w = std::countr_zero(shared.to_ullong())](int i) {
            return m_forecast.option(alone.signings[i].option).gpusPerNode *
                   m_forecast.pace(alone.signings[i].option, w);
        };
        Decisions traded = alone;
        const double by =
            std::copysign(std::max(1.0, std::round(std::abs(nodes) * workOfNode(signing) / workOfNode(other))), -nodes);
        if (moved(traded, other, by) && keepIfBetter(best, traded))
            return true;
    }
    return false;
}

/// A pattern search, in ever finer steps.
void PlanSearch::improveSizes(Appraisal& best) const
{
    constexpr int mostHalvings = 5;
    constexpr int mostSteps = 8;
    for (int halvings = 0; halvings <= mostHalvings; ++halvings) {
        bool isFinest = true;
        for (int i = 0; i < countOf(best.decisions.signings); ++i) {
            const SizeRange& range = best.leeway[i].sizes;
            const double step = std::max(1.0, std::round(std::ldexp(range.most - range.fewest, -2 - halvings)));
            isFinest = isFinest && step == 1;
            int steps = 0;
            for (const double direction : {-1, 1}) {
                const bool hasMoved = steps > 0;
                while (!hasMoved && steps < mostSteps && stepSize(best, i, direction * step))
                    ++steps;
            }
        }
        if (isFinest)
            break;
    }
    for (int i = 0; i < countOf(best.decisions.signings); ++i) {
        const SmallList<int, 4> stops = best.leeway[i].stops;
        for (const int stop : stops) {
            Decisions stopping = best.decisions;
            stopping.signings[i].order.stopsAt = stop;
            keepIfBetter(best, stopping);
        }
    }
}

bool PlanSearch::improveChain(Appraisal& best) const
{
    if (!best.decisions.metered || m_fixed.parts)
        return false;
    bool hasImproved = false;
    Decisions decisions = best.decisions;
    for (const Chain& chain : m_chains.near(decisions)) {
        decisions.metered = chain;
        hasImproved = keepIfBetter(best, decisions) || hasImproved;
    }
    if (hasImproved)
        keepBetter(best, sized(best.decisions));
    return hasImproved;
}

bool PlanSearch::improveMonths(Appraisal& best) const
{
    bool hasImproved = false;
    const Decisions start = best.decisions;
    const SmallList<Appraisal::Leeway, 1> leeway = best.leeway;
    const auto isPrompt = [&](const Decisions& decisions) {
        for (int i = 0; i < countOf(decisions.signings); ++i) {
            if (m_space.isPrompt(decisions.signings[i], leeway[i].firstMonth))
                return true;
        }
        return false;
    };
    for (int i = 0; !m_fixed.month && i < countOf(start.signings); ++i) {
        const Signing& signing = start.signings[i];
        for (const int month : m_space.monthsToTry(signing.option, signing.serves)) {
            if (month == signing.month || (month < signing.month && signing.month == best.leeway[i].firstMonth))
                continue;
            Decisions moved = start;
            moved.signings[i].month = month;
            hasImproved = (isPrompt(moved) && keepBetter(best, sized(moved))) || hasImproved;
        }
    }
    return hasImproved;
}

bool PlanSearch::improveFates(Appraisal& best) const
{
    if (std::ranges::all_of(m_forecast.market().holdings(),
                            [&](int held) { return m_forecast.option(held).isElastic(); }))
        return false;
    Decisions keeping = best.decisions;
    keeping.givenUp.reset();
    const Plan plan = planOf(m_forecast.market(), m_forecast.scenario(), 1, m_row, keeping);
    bool hasImproved = false;
    for (const Holding& holding : plan.holdings) {
        const bool mayBeCheaper =
            holding.fate != Fate::Left && (m_forecast.market()[holding.option].serves & plan.served()).any();
        if (best.decisions.renewed[holding.place] || (!mayBeCheaper && (holding.fate != Fate::Kept || best.eligible())))
            continue;
        Decisions other = best.decisions;
        other.givenUp.flip(holding.place);
        Appraisal tried = sized(other);
        // Nobody breaks off a contract or sells working hardware for a trifle.
        const bool isTrifle = other.givenUp[holding.place] && !isWorthTheTrouble(tried.expectedCost, best.expectedCost);
        if ((mayBeCheaper && !isTrifle) || tried.exclusions.size() < best.exclusions.size())
            hasImproved = keepBetter(best, std::move(tried)) || hasImproved;
    }
    // Several may fail one gate, so that leaving any one of them changes nothing.
    if (Decisions other = best.decisions; !best.eligible() && plan.holdings.size() > 1) {
        other.givenUp |= failingHoldings(m_forecast);
        if (Appraisal tried = sized(other); tried.exclusions.size() < best.exclusions.size())
            hasImproved = keepBetter(best, std::move(tried));
    }
    return hasImproved;
}

/// What each contract serves, whether it overflows, and which holdings are renewed.
bool PlanSearch::improveMix(Appraisal& best) const
{
    const Decisions start = best.decisions;
    bool hasImproved = false;
    const auto consider = [&](Decisions decisions) {
        if (decisions.metered && !m_fixed.parts)
            decisions.metered = m_chains.fitted(decisions);
        hasImproved = keepBetter(best, sized(decisions)) || hasImproved;
    };
    for (int i = 0; i < countOf(start.signings); ++i) {
        const Signing& signing = start.signings[i];
        const Option& option = m_forecast.option(signing.option);
        for (const WorkloadSet group : m_space.groups()) {
            Decisions changed = start;
            WorkloadSet& serves = changed.signings[i].serves;
            serves = (serves & group).any() ? serves & ~group : serves | (group & m_space.allowedOn(signing.option));
            if (!option.serves && serves.any() && serves != signing.serves)
                consider(changed);
        }
        if (Decisions changed = start; option.isDedicated() && !option.overflow) {
            changed.signings[i].isHybrid = !signing.isHybrid;
            consider(changed);
        }
    }
    const HoldingSet renewable = m_fixed.parts ? HoldingSet() : m_space.renewableBeside(start.signings);
    for (int place = 0; place < countOf(start.today); ++place) {
        if (renewable[place]) {
            Decisions changed = start;
            changed.renewed.flip(place);
            changed.givenUp.reset(place);
            consider(changed);
        }
    }
    return hasImproved;
}

Appraisal PlanSearch::improved(Appraisal plan) const
{
    using Step = bool (PlanSearch::*)(Appraisal&) const;
    constexpr std::array<Step, 4> steps{&PlanSearch::improveChain, &PlanSearch::improveMonths,
                                        &PlanSearch::improveFates, &PlanSearch::improveMix};
    const int count = m_share == Share::Any ? 4 : 3;
    // Until no step finds anything. A chain may take several moves in a row.
    for (int i = 0, idle = 0; idle < count && i < mostRounds * count; ++i)
        idle = (this->*steps[i % count])(plan) ? (i % count == 0 ? 0 : 1) : idle + 1;
    return plan;
}

Appraisal PlanSearch::simplified(Appraisal plan) const
{
    const double least = plan.expectedCost;
    const std::optional<double> asToken = plan.costAsToken;
    const auto consider = [&](const Decisions& decisions) {
        Appraisal simpler = sized(decisions);
        Appraisal forgiven = simpler;
        forgiven.expectedCost -=
            2 * halfCent +
            (simpler.complexity < plan.complexity ? simplerShare * std::abs(least) + least - plan.expectedCost : 0);
        if (isBetter(forgiven, plan))
            plan = std::move(simpler);
    };
    const Chain chain = m_fixed.parts ? Chain() : plan.decisions.metered.value_or(Chain());
    for (int i = countOf(chain) - 1; i >= 0; --i) {
        Decisions shorter = plan.decisions;
        shorter.metered = Chains::without(shorter.metered.value_or(Chain()), chain[i].option);
        if (shorter.metered != plan.decisions.metered)
            consider(shorter);
    }
    if (Decisions whole = plan.decisions;
        whole.signings.size() == 1 && whole.signings.front().isHybrid && whole.metered && !m_fixed.parts) {
        whole.signings.front().isHybrid = false;
        whole.metered = m_chains.fitted(whole);
        consider(whole);
    }
    if (plan.decisions.signings.size() == 1)
        plan = sized(plan.decisions, Care::Exact);
    plan.costAsToken = asToken;
    return plan;
}

} // namespace rackoner
