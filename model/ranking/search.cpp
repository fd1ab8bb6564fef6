#include "model/ranking/search.h"

#include "model/ranking/eligibility.h"

namespace rackoner {

namespace {

Appraisal stayPut(Futures& futures)
{
    Appraisal made = appraiseStayingPut(futures);
    futures.stayPut(made.decisions);
    return made;
}

} // namespace

Search::Search(const Forecast& forecast)
    : m_futures(forecast), m_stayingPut(stayPut(m_futures)), m_space(m_futures, m_stayingPut.eligible()),
      m_chains(forecast, m_space)
{
}

Search::Findings Search::findingsOf(int row, std::optional<int> signedAt) const
{
    const Forecast& forecast = m_futures.planned();
    if (row == forecast.today())
        return {m_stayingPut};
    if (row == forecast.scenario().ownMixRow())
        return {ownMix(row)};
    if (!forecast.market()[row].isHeld)
        return explore(row, Share::AtLeastAQuarter, signedAt);
    const PlanSearch search = planSearch(row, Share::Any, {true, true});
    Appraisal best = search.sized({m_stayingPut.decisions.today, {typedSigning(forecast.market(), row)}}, Care::Exact);
    search.improveFates(best);
    return {best};
}

Decisions Search::firstTry(int option, WorkloadSet serves) const
{
    const Forecast& forecast = m_futures.planned();
    const Option& offer = forecast.option(option);
    // Spares a round of sizing in a month that leaves no time to hire the smallest team.
    const bool hires = hiresFor(m_futures.stayingPut(Future::AsPlanned)->engineers.largestIn({1, forecast.horizon()}),
                                offer.minFte) > 0;
    const int soonest = offer.signatureMonth ? 0 : planningLead(forecast.scenario(), option, hires).firstMonthToSign();
    return {
        .today = m_stayingPut.decisions.today,
        .signings = {{option, serves, offer.isHybrid(), std::max(soonest, m_space.firstMonthToTry(option, serves))}},
        .givenUp = m_stayingPut.eligible() ? HoldingSet() : failingHoldings(forecast)};
}

Search::Findings Search::sketch(int option) const
{
    Decisions decisions = firstTry(option, m_space.servesToTry(option).front());
    const PlanSearch search = planSearch(option, Share::AtLeastAQuarter);
    if (!m_chains.isOpen(decisions))
        return {search.sized(decisions)};
    std::optional<Appraisal> best;
    for (const bool isHybrid : {m_futures.planned().option(option).isDedicated(), false}) {
        decisions.signings.front().isHybrid = isHybrid;
        decisions.metered = m_chains.starts(decisions).back();
        if (!best)
            best = search.sized(decisions);
        else if (!best->eligible())
            search.keepBetter(*best, search.sized(decisions));
    }
    return {best.value_or(Appraisal())};
}

Search::Findings Search::explore(int option, Share share, std::optional<int> signedAt) const
{
    const Forecast& forecast = m_futures.planned();
    const Scenario& scenario = forecast.scenario();
    const Option& offer = forecast.option(option);
    const PlanSearch search =
        planSearch(share == Share::Any ? scenario.bestMixRow() : option, share, {.month = signedAt.has_value()});

    std::vector<Appraisal> byWork;
    for (const WorkloadSet serves : m_space.servesToTry(option)) {
        Decisions decisions = firstTry(option, serves);
        decisions.signings.front().month = signedAt.value_or(decisions.signings.front().month);
        if (!m_chains.isOpen(decisions)) {
            byWork.push_back(search.sized(decisions, offer.serves ? Care::Exact : Care::Rough));
            continue;
        }
        std::optional<Appraisal> best;
        const bool mayOverflow =
            offer.isDedicated() && (serves & m_space.allowedOn(option) & m_space.confined()).none();
        for (const bool isHybrid : {false, true}) {
            if (isHybrid && !mayOverflow)
                break;
            decisions.signings.front().isHybrid = isHybrid;
            for (const Chain& chain : m_chains.starts(decisions)) {
                decisions.metered = chain;
                if (Appraisal tried = search.sized(decisions); best)
                    search.keepBetter(*best, std::move(tried));
                else
                    best = std::move(tried);
            }
        }
        byWork.push_back(best.value_or(Appraisal()));
    }

    // The first to be improved wins a tie, and the widest set comes first among equals.
    for (auto next = byWork.begin(); next != byWork.end(); ++next) {
        const auto better =
            std::find_if(byWork.begin(), next, [&](const Appraisal& other) { return search.isBetter(*next, other); });
        std::rotate(better, next, next + 1);
    }
    const int improved = m_space.isSmall() ? 3 : 1;
    Appraisal best = byWork.front() = search.improved(byWork.front());
    for (int i = 1; i < countOf(byWork); ++i)
        search.keepBetter(best, i < improved ? byWork[i] = search.improved(byWork[i]) : byWork[i]);
    return {search.simplified(best), byWork};
}

Appraisal Search::ownMix(int row) const
{
    const Forecast& forecast = m_futures.planned();
    const Market& market = forecast.market();
    const auto workOf = [&](int o) {
        return forecast.option(o).serves || m_space.allowedOn(o).none() ? market[o].serves : m_space.allowedOn(o);
    };
    const auto signingOf = [&](int o) {
        const Option& option = forecast.option(o);
        return Signing{o, workOf(o), option.isDedicated() && (!option.overflow || option.isHybrid()),
                       m_space.firstMonthToTry(o, workOf(o))};
    };
    Decisions decisions{m_stayingPut.decisions.today};
    Chain chain;
    std::optional<int> firstHeld;
    for (const QString& id : forecast.scenario().mix) {
        const int o = forecast.scenario().findOption(id).value_or(0);
        if (market[o].isHeld)
            decisions.renewed.set(market.holdings().indexOf(o));
        if (market[o].isHeld && !firstHeld)
            firstHeld = o;
        if (forecast.option(o).isElastic())
            chain.push_back({o, workOf(o)});
        else if (!market[o].isHeld)
            decisions.signings.push_back(signingOf(o));
    }
    // With no new contract, the first new place by the hour leads.
    const auto leader = std::ranges::find_if(chain, [&](const Stop& stop) { return !market[stop.option].isHeld; });
    if (decisions.signings.isEmpty() && leader != chain.end())
        decisions.signings.push_back(signingOf(leader->option));
    const PlanSearch search = planSearch(row, Share::Any, {.month = decisions.signings.isEmpty(), .parts = true});
    if (decisions.signings.isEmpty()) {
        decisions.signings.push_back(typedSigning(market, firstHeld.value_or(0)));
        return search.sized(decisions);
    }
    decisions.metered = chain;
    return search.simplified(search.improved(search.sized(decisions)));
}

Appraisal appraisalIn(const Scenario& scenario, int row)
{
    const Forecast forecast(scenario);
    return Search(forecast).planOf(row);
}

} // namespace rackoner
