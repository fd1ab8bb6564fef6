#include "model/ranking/sizing.h"

#include "model/ranking/gates.h"

#include <numeric>

// Without rounding, the present cost is convex in the size, and so is the excess over each limit. A golden-section
// search finds that valley. Rounding later tranches to whole nodes adds teeth, no deeper than what a node costs, so a
// walk then goes outwards from the best size until the valley's side has risen by more than that.

namespace rackoner {
namespace {

/// Up to this many sizes, trying all is as quick as searching.
constexpr double fewSizes = 8;
/// Sizes that would save less than this share of the cost are not looked for, except for today, which all others lean
/// on.
constexpr double goodEnough = 5e-5;
/// Only reached with hundreds of thousands of nodes, where a node is far less than `goodEnough`.
constexpr int longestWalk = 2000;

struct Trial {
    double nodes = 0;
    double cost = 0;
    /// The largest excess over a limit, as a share of what there is. 0 if all limits are kept.
    double excess = 0;
    double nodeCost = 0;
};

enum class Limits { Kept, Ignored };

bool isBetter(const Trial& a, const Trial& b, Limits limits)
{
    if (limits == Limits::Kept && a.excess != b.excess)
        return a.excess < b.excess;
    return a.nodes < b.nodes ? !costsMore(a.cost, b.cost) : costsMore(b.cost, a.cost);
}

class SizeSearch {
public:
    SizeSearch(const PlainTerms& terms, const Placement& placement, const Planner& planner, const SizeRange& range)
        : m_terms(terms), m_placement(placement), m_planner(planner), m_range(range)
    {
    }

    Trial run(Limits limits)
    {
        m_limits = limits;
        double low = m_range.fewest;
        double high = m_range.most;
        m_best = trial(low);
        if (high - low < fewSizes) {
            tryAll(low, high);
            return m_best;
        }
        trial(high);
        narrow(low, high);
        tryAll(low, high);
        if (m_range.uneven) {
            const double centre = m_best.nodes;
            walk(centre, -1);
            walk(centre, +1);
        }
        return m_best;
    }

private:
    Trial trial(double nodes)
    {
        const auto known = std::ranges::find(m_tried, nodes, &Trial::nodes);
        const Trial found = known != m_tried.end() ? *known : m_tried.emplace_back(measure(nodes));
        if (isBetter(found, m_best, m_limits))
            m_best = found;
        return found;
    }

    Trial measure(double nodes) const
    {
        const Plan plan = m_planner.plan(m_range.at(nodes), m_placement.moves() ? Precision::Rough : Precision::Exact);
        const CashFlow flow = cashFlowOf(m_terms, m_placement, plan);
        Trial made{nodes, flow.presentCost(m_placement.forecast())};
        for (const Exclusion& exclusion : sizeExclusions(m_terms, m_placement, plan, flow))
            made.excess = std::max(made.excess, 1 - exclusion.limit / exclusion.actual);
        if (nodes == m_range.most) {
            const int first = m_placement.lead() + 1;
            const int months = m_placement.forecast().horizon() - m_placement.lead();
            const double meanGpus = std::reduce(plan.gpus.begin() + first, plan.gpus.begin() + first + months) / months;
            made.nodeCost = made.cost * m_placement.option().gpusPerNode / meanGpus;
        }
        return made;
    }

    void tryAll(double low, double high)
    {
        for (int i = 0; i <= std::min(high - low, fewSizes); ++i)
            trial(low + i);
    }

    void narrow(double& low, double& high)
    {
        constexpr double goldenSection = 0.3819660112501051;
        Trial inner = trial(low + std::round((high - low) * goldenSection));
        // The second bound ends the search where a double can no longer tell sizes apart.
        while (high - low > std::max(2.0, high * 1e-12)) {
            const bool goRight = high - inner.nodes > inner.nodes - low;
            const double step =
                std::max(1.0, std::round((goRight ? high - inner.nodes : inner.nodes - low) * goldenSection));
            const Trial next = trial(inner.nodes + (goRight ? step : -step));
            if (isBetter(next, inner, m_limits)) {
                (goRight ? low : high) = inner.nodes;
                inner = next;
            } else {
                (goRight ? high : low) = next.nodes;
            }
        }
    }

    void walk(double centre, int direction)
    {
        const double tooth = trial(m_range.most).nodeCost;
        for (int step = 1; step <= longestWalk; ++step) {
            const double nodes = centre + direction * step;
            if (nodes < m_range.fewest || nodes > m_range.most)
                return;
            const Trial next = trial(nodes);
            const double allowance = m_placement.moves() ? goodEnough * m_best.cost : halfCent;
            const bool limited = m_limits == Limits::Kept;
            if (next.cost - tooth >= m_best.cost - allowance && !(limited && m_best.excess > 0))
                return;
            if (limited && next.excess > 2 * tooth / std::max(next.cost, halfCent))
                return;
        }
    }

    const PlainTerms& m_terms;
    const Placement& m_placement;
    const Planner& m_planner;
    const SizeRange m_range;
    Limits m_limits = Limits::Kept;
    Trial m_best;
    QVarLengthArray<Trial, 64> m_tried;
};

} // namespace

Signature bestSize(const PlainTerms& terms, const Placement& placement, const Planner& planner)
{
    const SizeRange range = planner.sizes();
    if (range.fewest == range.most)
        return range.at(range.most);
    SizeSearch search(terms, placement, planner, range);
    const Trial cheapest = search.run(Limits::Ignored);
    if (cheapest.excess == 0)
        return range.at(cheapest.nodes);
    const Trial allowed = search.run(Limits::Kept);
    return range.at(allowed.excess == 0 ? allowed.nodes : cheapest.nodes);
}

} // namespace rackoner
