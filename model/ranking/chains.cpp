#include "model/ranking/chains.h"

#include "model/scenario/tokens.h"

namespace rackoner {

namespace {

constexpr int shortlisted = 4;
constexpr size_t mostNewInLargePlan = 3;

double unitPriceOf(const Forecast& forecast, int option, int workload)
{
    const Option& offer = forecast.option(option);
    return (offer.isApi() ? tokenPriceOfGpuHour(offer, forecast.scenario().workloads[workload]) : offer.netPrice()) /
           forecast.pace(option, workload);
}

} // namespace

Chains::Chains(const Forecast& forecast, const SearchSpace& space)
    : m_forecast(forecast), m_space(space), m_candidates(forecast.workloadCount()),
      m_cheapest(forecast.workloadCount()), m_todays(forecast.workloadCount())
{
    const Market& market = forecast.market();
    const Uses today = planOf(market, forecast.scenario(), 1, forecast.today(), {}).uses;
    m_isNew.set();
    for (const Use& use : today)
        m_isNew.reset(use.option);
    for (int w = 0; w < forecast.workloadCount(); ++w) {
        Route& candidates = m_candidates[w];
        for (int o = 0; o < forecast.optionCount(); ++o) {
            if (forecast.option(o).isElastic() && !forecast.option(o).isRuledOut() && space.allowedOn(o)[w])
                candidates.push_back(o);
        }
        std::ranges::sort(candidates, {}, [&](int o) { return std::pair(unitPriceOf(forecast, o, w), o); });
        // Spot may be the cheapest of all, and still leave the most to the others.
        std::array<int, 2> seen{};
        candidates.removeIf([&](int o) {
            return m_isNew[o] && !space.isSmall() &&
                   ++seen[forecast.option(o).kind == OptionKind::Spot ? 1 : 0] > shortlisted / 2;
        });
        for (const int o : std::as_const(candidates)) {
            if (!m_options.contains(o))
                m_options.push_back(o);
        }
        for (int i = 0; i < countOf(candidates) && !market[candidates[i]].backs[w]; ++i)
            m_cheapest[w].push_back(candidates[i]);
        for (const Use& use : today) {
            if (use.serves[w] && candidates.contains(use.option))
                m_todays[w].push_back(use.option);
        }
    }
}

bool Chains::isOpen(const Decisions& decisions) const
{
    return std::ranges::any_of(decisions.signings,
                               [&](const Signing& signing) { return !m_forecast.option(signing.option).overflow; });
}

Chains::Routes Chains::routesOf(const Chain& chain) const
{
    Routes routes(m_forecast.workloadCount());
    for (const Stop& stop : chain) {
        for (int w = 0; w < countOf(routes); ++w) {
            if (stop.serves[w])
                routes[w].push_back(stop.option);
        }
    }
    return routes;
}

Chain Chains::chainOf(const Routes& routes, const Decisions& decisions) const
{
    const Signing& lead = decisions.signings.front();
    const Option& leader = m_forecast.option(lead.option);
    WorkloadSet contained;
    for (const Signing& signing : decisions.signings) {
        const Option& option = m_forecast.option(signing.option);
        if (option.isElastic() ? isAlwaysThere(signing.option)
                               : !signing.isHybrid && option.renews && option.ramp.isEmpty() && &signing == &lead)
            contained |= signing.serves;
    }
    std::bitset<maxOptions> used;
    used[lead.option] = leader.isElastic();
    Routes reached(routes.size());
    for (int w = 0; w < countOf(routes); ++w) {
        bool hasSpot = leader.kind == OptionKind::Spot && lead.serves[w];
        for (int i = 0; i < countOf(routes[w]) && !contained[w]; ++i) {
            const int o = routes[w][i];
            const bool isSpot = m_forecast.option(o).kind == OptionKind::Spot;
            const bool isOneTooMany =
                !m_space.isSmall() && !used[o] && m_isNew[o] && (used & m_isNew).count() >= mostNewInLargePlan;
            if (o == lead.option || (isSpot && hasSpot) || isOneTooMany)
                continue;
            if (m_forecast.market()[o].backs[w])
                break;
            reached[w].push_back(o);
            used.set(o);
            hasSpot = hasSpot || isSpot;
            if (isAlwaysThere(o))
                break;
        }
    }

    Chain chain;
    for (int place = 0, first = 0; place == 0 || first < countOf(chain); ++place) {
        first = countOf(chain);
        for (int w = 0; w < countOf(reached); ++w) {
            if (place >= countOf(reached[w]))
                continue;
            auto stop = std::ranges::find(chain.begin() + first, chain.end(), reached[w][place], &Stop::option);
            (stop == chain.end() ? chain.emplace_back(Stop{reached[w][place]}) : *stop).serves.set(w);
        }
    }
    return chain;
}

void Chains::insert(Route& route, int option, int workload, bool asFirst) const
{
    const auto isSpot = [&](int o) { return m_forecast.option(o).kind == OptionKind::Spot; };
    route.removeIf([&](int o) { return o == option || (isSpot(o) && isSpot(option)); });
    const auto comesLater = [&](int o) {
        return asFirst || isAlwaysThere(o) ||
               unitPriceOf(m_forecast, o, workload) > unitPriceOf(m_forecast, option, workload);
    };
    route.insert(std::ranges::find_if(route, comesLater), option);
}

SmallList<Chain, 2> Chains::starts(const Decisions& decisions) const
{
    SmallList<Chain, 2> found{chainOf(m_todays, decisions), chainOf(m_cheapest, decisions)};
    if (found.front() == found.back())
        found.removeLast();
    return found;
}

Chain Chains::fitted(const Decisions& decisions) const
{
    return chainOf(routesOf(decisions.metered.value_or(Chain())), decisions);
}

std::vector<Chain> Chains::near(const Decisions& decisions) const
{
    enum class Move { Remove, Insert, PutFirst };
    const Chain own = decisions.metered.value_or(Chain());
    const Routes routes = routesOf(own);
    std::vector<Chain> found;
    const auto add = [&](Move move, int option, WorkloadSet work) {
        Routes moved = routes;
        for (int w = 0; w < countOf(moved); ++w) {
            if (work[w] && move == Move::Remove)
                moved[w].removeAll(option);
            else if (work[w] && m_candidates[w].contains(option))
                insert(moved[w], option, w, move == Move::PutFirst);
        }
        if (Chain chain = chainOf(moved, decisions); chain != own && std::ranges::count(found, chain) == 0)
            found.push_back(std::move(chain));
    };
    // With many workloads, each may have brought its own candidates.
    for (const int option : std::span(m_options).first(
             m_space.isSmall() ? m_options.size()
                               : std::min<qsizetype>(m_options.size(), 2 * qsizetype(shortlisted)))) {
        for (const Move move : {Move::Remove, Move::Insert, Move::PutFirst}) {
            add(move, option, m_forecast.market().allWork());
            for (const WorkloadSet group :
                 m_space.groups().size() > 1 ? m_space.groups() : std::span<const WorkloadSet>())
                add(move, option, group);
        }
    }
    return found;
}

Chain Chains::without(Chain chain, int option)
{
    chain.removeIf([option](const Stop& stop) { return stop.option == option; });
    return chain;
}

} // namespace rackoner
