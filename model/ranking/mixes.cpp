#include "model/ranking/mixes.h"

#include "model/ranking/eligibility.h"

namespace rackoner {

namespace {

/// A mix that is this much dearer than the best row at first may still beat it once it has been sized.
constexpr double worthSizing = 0.04;
constexpr double worthImproving = 0.02;
constexpr int mostContracts = 3;

class MixSearch {
public:
    MixSearch(const Search& search, std::span<const Search::Findings> rows)
        : m_search(search), m_forecast(search.futures().planned()), m_space(search.space()), m_rows(rows),
          m_plans(search.planSearch(m_forecast.scenario().bestMixRow(), Share::Any)),
          m_breadth(m_space.isSmall()                ? 3
                    : m_forecast.workloadCount() > 8 ? 1
                                                     : 2)
    {
        for (int row = 0; row < countOf(rows); ++row) {
            if (const Appraisal& best = rows[row].best; best.eligible())
                m_bar = std::min(m_bar, best.expectedCost);
            if (m_forecast.scenario().moves(row) && !m_forecast.option(row).isRuledOut() &&
                m_space.allowedOn(row).any())
                m_movers.push_back(row);
        }
        std::ranges::stable_sort(
            m_movers, {}, [&](int row) { return std::pair(!rows[row].best.eligible(), rows[row].best.expectedCost); });
        std::ranges::copy_if(m_movers, std::back_inserter(m_contracts),
                             [&](int row) { return m_forecast.option(row).isDedicated(); });
        m_contracts.resize(std::min<size_t>(m_contracts.size(), m_space.isSmall()                ? 7
                                                                : m_forecast.workloadCount() > 1 ? 6
                                                                                                 : 4));
    }

    std::optional<Appraisal> best()
    {
        addTokens();
        addRenewals();
        addSplits();
        addFillers();
        for (const int row : std::span(m_contracts).first(std::min((m_breadth + 1) / 2, countOf(m_contracts))))
            addLayers(m_rows[row].best.decisions);
        refine();
        if (const Appraisal two = m_best.value_or(Appraisal());
            m_best && isNear(two, 0) && two.decisions.signings.size() < mostContracts &&
            m_forecast.option(two.decisions.signings.front().option).isDedicated()) {
            addLayers(two.decisions);
            refine();
            if (m_best && !isWorthTheTrouble(m_best->expectedCost, two.expectedCost))
                m_best = two;
        }
        return m_best && isNear(*m_best, 0) ? m_plans.simplified(*m_best) : m_best;
    }

private:
    bool isNear(const Appraisal& plan, double share) const
    {
        return !costsMore(plan.expectedCost - share * std::abs(plan.expectedCost), m_bar);
    }

    /// Whether contracts for this work, with the holdings that may stay, leave no confined work without a place.
    bool holdsConfined(WorkloadSet work) const
    {
        const Market& market = m_forecast.market();
        for (int place = 0; place < countOf(market.holdings()); ++place) {
            if (const int held = market.holdings()[place]; m_forecast.option(held).isDedicated() && !m_failing[place])
                work |= market[held].serves;
        }
        return (m_space.confined() & ~work).none();
    }

    void addSeed(Decisions decisions)
    {
        const Chains& chains = m_search.chains();
        // What one contract holds alone may overflow once it has company.
        for (Signing& signing : decisions.signings) {
            const Option& option = m_forecast.option(signing.option);
            signing.isHybrid = signing.isHybrid || (option.isDedicated() && !option.overflow &&
                                                    (signing.serves & m_space.confined()).none());
        }
        // Only one of them has to come before its work for the sake of the grace.
        const auto workMonth = [&](const Signing& signing) {
            return m_space.monthForWork(signing.option, signing.serves);
        };
        const Signing* first = &*std::ranges::min_element(decisions.signings, {}, workMonth);
        for (Signing& signing : decisions.signings)
            signing.month = &signing == first ? signing.month : std::max(signing.month, workMonth(signing));
        if (!chains.isOpen(decisions)) {
            decisions.metered.reset();
        } else if (!decisions.metered || decisions.metered->isEmpty()) {
            for (const Chain& chain : chains.starts(decisions)) {
                decisions.metered = chain;
                m_seeds.push_back(m_plans.pricedInStep(decisions));
            }
            return;
        } else {
            decisions.metered = chains.fitted(decisions);
        }
        m_seeds.push_back(m_plans.pricedInStep(decisions));
    }

    void addSizedSeed(const Decisions& decisions)
    {
        const size_t first = m_seeds.size();
        addSeed(decisions);
        for (Appraisal& seed : std::span(m_seeds).subspan(first))
            seed = m_plans.sized(seed.decisions);
    }

    void addTokens()
    {
        for (const int row : m_movers) {
            if (const std::optional<double> cost = m_rows[row].best.costAsToken;
                cost && costsMore(m_bar, *cost) && !m_forecast.option(row).serves)
                keep(m_search.explore(row, Share::Any).best);
        }
    }

    void addRenewals()
    {
        std::vector<int> leads(m_movers.begin(), m_movers.begin() + std::min(2 * m_breadth, countOf(m_movers)));
        const auto metered =
            std::ranges::find_if(m_movers, [&](int row) { return m_forecast.option(row).isElastic(); });
        if (metered != m_movers.end() && std::ranges::count(leads, *metered) == 0)
            leads.push_back(*metered);
        for (const int row : leads) {
            const Decisions& best = m_rows[row].best.decisions;
            addRenewalsBeside(best);
            // With no overflow to lean on, other work may fit once a holding is renewed.
            int tried = 0;
            for (const Appraisal& part : m_rows[row].byWork) {
                if (const WorkloadSet serves = part.decisions.signings.front().serves;
                    (serves & m_space.confined()).any() && serves != best.signings.front().serves &&
                    ++tried <= m_breadth)
                    addRenewalsBeside(part.decisions);
            }
        }
    }

    /// All of the holdings that share its work, and each alone.
    void addRenewalsBeside(Decisions all)
    {
        const Market& market = m_forecast.market();
        const Signing lead = all.signings.front();
        all.renewed = renewableBeside(lead);
        if ((lead.serves & m_space.confined()).any())
            all.signings.front() = asFiller(lead);
        for (int place = all.renewed.count() > 1 ? -1 : 0; place < countOf(market.holdings()); ++place) {
            Decisions decisions = all;
            decisions.renewed &= place < 0 ? all.renewed : HoldingSet().set(place);
            decisions.givenUp &= ~decisions.renewed;
            if (decisions.renewed.any())
                addSizedSeed(decisions);
        }
    }

    /// As a hybrid it starts at its largest, and shrinks for as long as nothing overflows.
    Signing asFiller(Signing signing) const
    {
        const Option& option = m_forecast.option(signing.option);
        signing.isHybrid = signing.isHybrid || (option.isDedicated() && !option.overflow && !option.capacityGpus);
        signing.order = {};
        return signing;
    }

    HoldingSet renewableBeside(const Signing& signing) const
    {
        return m_space.renewableBeside({&signing, 1}) & ~m_failing;
    }

    /// A quote of a fixed size that is too small for work that may not overflow, and a second contract for the rest.
    void addFillers()
    {
        int quotes = 0;
        for (const int quote : m_contracts) {
            const auto isTooSmall = [](const Appraisal& part) {
                return std::ranges::count(part.exclusions, Gate::Unserved, &Exclusion::gate) > 0;
            };
            if (m_space.confined().none() || std::ranges::none_of(m_rows[quote].byWork, isTooSmall) ||
                ++quotes > m_breadth)
                continue;
            int fillers = 0;
            for (const int filler : m_contracts) {
                if (filler != quote && ++fillers <= m_breadth)
                    addFiller(quote, filler);
            }
        }
    }

    /// A row's plans for the confined work, for the other work, and for both.
    std::vector<Decisions> partsOf(int row) const
    {
        const WorkloadSet all = m_space.allowedOn(row);
        std::vector<Decisions> parts;
        for (const Appraisal& part : m_rows[row].byWork) {
            if (const WorkloadSet serves = part.decisions.signings.front().serves;
                serves == all || serves == (all & m_space.confined()) || serves == (all & ~m_space.confined()))
                parts.push_back(part.decisions);
        }
        return parts;
    }

    void addFiller(int quote, int filler)
    {
        for (const Decisions& base : partsOf(quote)) {
            for (const Decisions& part : partsOf(filler)) {
                const Signing added = asFiller(part.signings.front());
                if (const WorkloadSet serves = base.signings.front().serves;
                    !m_space.mayCombine(quote, serves, filler, added.serves) || !holdsConfined(serves | added.serves))
                    continue;
                Decisions decisions = base;
                decisions.signings.push_back(added);
                addSizedSeed(decisions);
                decisions.renewed = renewableBeside(added);
                decisions.givenUp &= ~decisions.renewed;
                if (decisions.renewed.any())
                    addSizedSeed(decisions);
            }
        }
    }

    /// Two contracts for different work save about the sum of what each saves alone.
    void addSplits()
    {
        std::vector<const Appraisal*> parts;
        for (const int row : m_contracts) {
            for (const Appraisal& part : m_rows[row].byWork)
                parts.push_back(&part);
        }
        std::vector<std::pair<const Appraisal*, const Appraisal*>> pairs;
        for (const Appraisal* first : parts) {
            for (const Appraisal* second : parts) {
                const Signing& a = first->decisions.signings.front();
                const Signing& b = second->decisions.signings.front();
                if (a.option < b.option && (a.serves & b.serves).none() && holdsConfined(a.serves | b.serves))
                    pairs.emplace_back(first, second);
            }
        }
        std::ranges::stable_sort(pairs, {},
                                 [](const auto& pair) { return pair.first->expectedCost + pair.second->expectedCost; });
        int others = 0;
        int whole = 0;
        for (const auto& [first, second] : pairs) {
            Decisions decisions = first->decisions;
            decisions.signings.push_back(second->decisions.signings.front());
            decisions.givenUp |= second->decisions.givenUp;
            decisions.metered.reset();
            // Those that take all the work may be the only ones to pass the gates.
            const bool isWhole =
                (decisions.signings.front().serves | decisions.signings.back().serves) == m_forecast.market().allWork();
            if (++(isWhole ? whole : others) <= m_breadth)
                addSeed(decisions);
        }
    }

    /// Another contract beside those of a plan, for work that they may serve too.
    void addLayers(const Decisions& base)
    {
        for (const int row : m_contracts) {
            const std::vector<Appraisal>& byWork = m_rows[row].byWork;
            for (const Appraisal& part :
                 std::span(byWork).first(m_space.isSmall() ? byWork.size() : std::min<size_t>(byWork.size(), 2))) {
                const Signing& added = part.decisions.signings.front();
                const auto suits = [&](const Signing& other) {
                    return m_space.mayCombine(other.option, other.serves, row, added.serves);
                };
                if (std::ranges::all_of(base.signings, suits))
                    addLayer(base, added);
            }
        }
    }

    void addLayer(const Decisions& base, const Signing& added)
    {
        constexpr double handedOver = 0.4;
        const bool isSameWork = std::ranges::count(base.signings, added.serves, &Signing::serves) > 0;
        for (const double share : {0.0, handedOver, 1.0}) {
            if ((share == 1 && isSameWork) ||
                (share < 1 && m_forecast.option(added.option).capacityGpus && !isSameWork) ||
                (share == 0 && m_forecast.option(added.option).capacityGpus))
                continue;
            Decisions decisions = base;
            for (Signing& signing : decisions.signings) {
                if (share == handedOver && (signing.serves & added.serves).any())
                    signing.order.nodes = std::max(1.0, std::round(signing.order.nodes * (1 - share)));
            }
            decisions.signings.push_back(added);
            decisions.signings.back().order.nodes = std::max(1.0, std::round(added.order.nodes * share));
            addSeed(decisions);
        }
    }

    void keep(Appraisal plan)
    {
        if (plan.eligible() && isMix(plan) && (!m_best || m_plans.isBetter(plan, *m_best)))
            m_best = std::move(plan);
    }

    void refine()
    {
        std::vector<Appraisal> seeds = std::exchange(m_seeds, {});
        std::ranges::stable_sort(
            seeds, {}, [](const Appraisal& seed) { return std::pair(seed.exclusions.size(), seed.expectedCost); });
        std::vector<std::bitset<maxOptions>> tried;
        for (Appraisal& seed : seeds) {
            std::bitset<maxOptions> options;
            for (const Signing& signing : std::as_const(seed.decisions.signings))
                options.set(signing.option);
            if (countOf(tried) == m_breadth ||
                (std::ranges::count(tried, options) > 0 && m_forecast.workloadCount() == 1))
                continue;
            tried.push_back(options);
            if (isNear(seed, worthSizing) && seed.decisions.signings.size() > 1)
                seed = m_plans.sized(seed.decisions);
            keep(isNear(seed, worthImproving) ? m_plans.improved(seed) : seed);
        }
    }

    const Search& m_search;
    const Forecast& m_forecast;
    const SearchSpace& m_space;
    const std::span<const Search::Findings> m_rows;
    const PlanSearch m_plans;
    /// How many plans of each sort are followed up.
    const int m_breadth;
    const HoldingSet m_failing = failingHoldings(m_forecast);
    /// The cost of the best row.
    double m_bar = std::numeric_limits<double>::max();
    /// The rows of new options, and of those that are contracts, the best first.
    std::vector<int> m_movers;
    std::vector<int> m_contracts;
    std::vector<Appraisal> m_seeds;
    std::optional<Appraisal> m_best;
};

} // namespace

std::optional<Appraisal> bestMix(const Search& search, std::span<const Search::Findings> rows)
{
    return MixSearch(search, rows).best();
}

} // namespace rackoner
