#include "model/ranking/search_space.h"

#include "model/ranking/eligibility.h"

namespace rackoner {

namespace {

constexpr int mostOptionsInFull = 8;
constexpr int mostWorkloadsInFull = 3;
constexpr int mostMonthsTried = 8;

/// The months that pass until it first runs.
int startOfWork(const Forecast& forecast, int workload)
{
    int months = 0;
    while (months < forecast.horizon() && forecast.demand(workload).runs[months + 1] == 0)
        ++months;
    return months;
}

int startOfWork(const Forecast& forecast, WorkloadSet work)
{
    int start = work.any() ? forecast.horizon() - 1 : 0;
    for (int w = 0; w < forecast.workloadCount(); ++w)
        start = work[w] ? std::min(start, startOfWork(forecast, w)) : start;
    return start;
}

int graceOf(const Forecast& forecast, const Costs<double>& stayingPut)
{
    const Months misplaced =
        misplacedMonths(forecast, stayingPut, {forecast.market().signedMove().excusedUntil + 1, forecast.horizon()});
    std::optional<int> lastEnd;
    for (const int held : forecast.market().holdings()) {
        if (forecast.option(held).isRuledOut())
            lastEnd = std::max(lastEnd.value_or(0), forecast.option(held).heldUntil());
    }
    return std::min((misplaced.isEmpty() ? forecast.horizon() : misplaced.first) - 1,
                    lastEnd.value_or(forecast.horizon()));
}

} // namespace

SearchSpace::SearchSpace(const Futures& futures, bool mayStayPut)
    : m_forecast(futures.planned()),
      m_isSmall(m_forecast.optionCount() <= mostOptionsInFull && m_forecast.workloadCount() <= mostWorkloadsInFull),
      m_grace(mayStayPut ? m_forecast.horizon() - 1 : graceOf(m_forecast, *futures.stayingPut(Future::AsPlanned))),
      m_allowed(m_forecast.optionCount()), m_confined(m_forecast.market().allWork())
{
    const Market& market = m_forecast.market();
    std::vector<Exclusion> failed;
    WorkloadSet campaigns;
    for (int w = 0; w < m_forecast.workloadCount(); ++w) {
        campaigns[w] = m_forecast.work(w)->isCampaign();
        for (int o = 0; o < m_forecast.optionCount(); ++o) {
            failed.clear();
            testHost(m_forecast.scenario(), o, w, m_forecast.goodput(o, w), failed);
            m_allowed[o][w] = market[o].serves[w] && failed.empty();
            if (const Option& option = m_forecast.option(o); m_allowed[o][w] && option.isElastic() &&
                                                             !option.isRuledOut() &&
                                                             (option.availability >= 1 || market[o].backs[w]))
                m_confined.reset(w);
        }
        if (m_forecast.workloadCount() <= mostWorkloadsInFull)
            m_groups.push_back(WorkloadSet().set(w));
    }
    if (m_groups.isEmpty()) {
        m_groups = {market.training() & ~campaigns, market.allWork() & ~market.training() & ~campaigns, campaigns};
        m_groups.removeAll(WorkloadSet());
    }

    for (const Option& option : m_forecast.scenario().options) {
        if (option.usableCredits() > 0 && option.creditsExpireMonths)
            m_creditEnds.push_back(*option.creditsExpireMonths);
    }
    for (const Row<double>& row : futures.stayingPut(Future::AsPlanned)->ledger) {
        int last = row.months.last;
        while (row.charge == &charges::credits && last >= row.months.first && row.amounts[last] == 0)
            --last;
        if (last < row.months.last)
            m_creditEnds.push_back(last);
    }
}

std::vector<WorkloadSet> SearchSpace::servesToTry(int option) const
{
    if (m_forecast.option(option).serves || m_allowed[option].none())
        return {m_forecast.market()[option].serves};
    std::vector<WorkloadSet> sets;
    for (unsigned picks = (1U << m_groups.size()) - 1; picks > 0; --picks) {
        WorkloadSet set;
        for (int i = 0; i < countOf(m_groups); ++i)
            set |= (picks >> i & 1U) != 0 ? m_groups[i] & m_allowed[option] : WorkloadSet();
        if (set.any() && std::ranges::count(sets, set) == 0)
            sets.push_back(set);
    }
    return sets;
}

int SearchSpace::monthToStartAt(int option, int start) const
{
    const Scenario& scenario = m_forecast.scenario();
    if (const std::optional<int> typed = scenario.options[option].signatureMonth)
        return *typed;
    return std::max(start - moveTo(scenario, option).lead, planningLead(scenario, option, false).firstMonthToSign());
}

int SearchSpace::monthForWork(int option, WorkloadSet serves) const
{
    return monthToStartAt(option, startOfWork(m_forecast, serves));
}

int SearchSpace::firstMonthToTry(int option, WorkloadSet serves) const
{
    return monthToStartAt(option, std::min(m_grace, startOfWork(m_forecast, serves)));
}

bool SearchSpace::isPrompt(const Signing& signing, int firstMonth) const
{
    return signing.month <= std::max(firstMonth, monthToStartAt(signing.option, m_grace));
}

std::vector<int> SearchSpace::monthsToTry(int option, WorkloadSet serves) const
{
    std::vector<int> months{firstMonthToTry(option, serves)};
    if (m_forecast.option(option).signatureMonth)
        return months;
    const int lead = moveTo(m_forecast.scenario(), option).lead;
    const auto startAt = [&](int start) {
        if (start - lead > months.front() && start < m_forecast.horizon() &&
            std::ranges::count(months, start - lead) == 0 && countOf(months) < mostMonthsTried)
            months.push_back(start - lead);
    };
    for (const int held : m_forecast.market().holdings()) {
        if ((m_forecast.market()[held].serves & serves).any())
            startAt(m_forecast.option(held).heldUntil());
    }
    std::ranges::for_each(m_creditEnds, startAt);
    for (int w = 0; w < m_forecast.workloadCount(); ++w) {
        if (!serves[w])
            continue;
        startAt(startOfWork(m_forecast, w));
        for (const RunPeriod& period : m_forecast.work(w)->periods)
            startAt(period.fromMonth);
    }
    return months;
}

bool SearchSpace::mayCombine(int first, WorkloadSet firsts, int second, WorkloadSet seconds) const
{
    return first != second &&
           (!m_forecast.option(first).serves || !m_forecast.option(second).serves || (firsts & seconds).none());
}

HoldingSet SearchSpace::renewableBeside(std::span<const Signing> signings) const
{
    const Market& market = m_forecast.market();
    HoldingSet found;
    for (int place = 0; place < countOf(market.holdings()); ++place) {
        const int held = market.holdings()[place];
        const WorkloadSet theirs = market[held].serves;
        const auto shares = [&](const Signing& signing) { return (signing.serves & theirs).any(); };
        const auto suits = [&](const Signing& signing) {
            return mayCombine(signing.option, signing.serves, held, theirs);
        };
        found[place] = m_forecast.option(held).isDedicated() && m_forecast.option(held).renews &&
                       std::ranges::any_of(signings, shares) && std::ranges::all_of(signings, suits);
    }
    return found;
}

} // namespace rackoner
