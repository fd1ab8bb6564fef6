#pragma once

#include "model/base/small_list.h"
#include "model/ranking/search_space.h"

namespace rackoner {

/// The chains of metered options that are worth trying behind a plan's signings. Each workload comes to the cheapest
/// first, unless a move says otherwise, and uses at most one spot option.
class Chains {
public:
    /// Both must outlive it.
    Chains(const Forecast& forecast, const SearchSpace& space);

    /// Whether the plan leaves its chain to the search.
    bool isOpen(const Decisions& decisions) const;
    /// Where the work runs today, and all that is cheaper than the fallback. One, if they are the same.
    SmallList<Chain, 2> starts(const Decisions& decisions) const;
    /// The plan's own, as far as it suits signings that have changed.
    Chain fitted(const Decisions& decisions) const;
    /// With an option more, an option less, or another one first.
    std::vector<Chain> near(const Decisions& decisions) const;
    static Chain without(Chain chain, int option);

private:
    using Route = SmallList<int, 4>;
    using Routes = PerWorkload<Route>;

    Routes routesOf(const Chain& chain) const;
    /// Without what no work would reach.
    Chain chainOf(const Routes& routes, const Decisions& decisions) const;
    bool isAlwaysThere(int option) const { return m_forecast.option(option).availability >= 1; }
    void insert(Route& route, int option, int workload, bool asFirst) const;

    const Forecast& m_forecast;
    const SearchSpace& m_space;
    /// For each workload, the cheapest first.
    Routes m_candidates;
    Routes m_cheapest;
    Routes m_todays;
    /// All candidates, and those that are not in use today.
    Route m_options;
    std::bitset<maxOptions> m_isNew;
};

} // namespace rackoner
