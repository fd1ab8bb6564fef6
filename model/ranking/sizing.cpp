#include "model/ranking/sizing.h"

#include "model/ranking/eligibility.h"

// Broadly, the present cost is convex in the size, and so is the excess over each limit. A golden-section search finds
// that valley. Rounding later tranches to whole nodes adds teeth, no deeper than what a node costs, so a walk then goes
// outwards from the best size until the valley's side has risen by more than that.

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
    int stopsAt = Order().stopsAt;
};

enum class Limits { Kept, Ignored };

bool isBetter(const Trial& a, const Trial& b, Limits limits)
{
    if (limits == Limits::Kept && a.excess != b.excess)
        return a.excess < b.excess;
    return a.nodes < b.nodes ? !costsMore(a.cost, b.cost) : costsMore(b.cost, a.cost);
}

/// Where the work ends with the horizon, an order that would outlast it can be left out, if the work may run elsewhere.
QVarLengthArray<int, 4> possibleStops(const Costing<double>& costing)
{
    const bool mayStop =
        costing.forecast().scenario().finance.workEnds && mayRunElsewhere(costing.forecast(), costing.plan());
    return mayStop ? costing.reviews()->lateReviews() : QVarLengthArray<int, 4>();
}

class SizeSearch {
public:
    explicit SizeSearch(const Costing<double>& costing)
        : m_costing(costing), m_range(costing.reviews()->sizes()), m_stops(possibleStops(costing))
    {
    }

    Order best()
    {
        if (m_range.fewest == m_range.most && m_stops.isEmpty())
            return m_range.at(m_range.most);
        const Trial cheapest = run(Limits::Ignored);
        const Trial allowed = cheapest.excess == 0 ? cheapest : run(Limits::Kept);
        const Trial& chosen = allowed.excess == 0 ? allowed : cheapest;
        return {chosen.nodes, m_range.need, chosen.stopsAt};
    }

private:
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
        const double centre = m_best.nodes;
        walk(centre, -1);
        walk(centre, +1);
        return m_best;
    }

    Trial trial(double nodes)
    {
        const auto known = std::ranges::find(m_tried, nodes, &Trial::nodes);
        const Trial found = known != m_tried.end() ? *known : m_tried.emplace_back(measure(nodes));
        if (isBetter(found, m_best, m_limits))
            m_best = found;
        return found;
    }

    /// With the last orders left out, as far back as that is cheaper.
    Trial measure(double nodes) const
    {
        Trial best = measure(m_range.at(nodes));
        for (const int stop : m_stops) {
            const Trial next = measure({nodes, m_range.need, stop});
            if (costsMore(next.cost, best.cost))
                break;
            if (costsMore(best.cost, next.cost) && next.excess <= best.excess)
                best = next;
        }
        return best;
    }

    Trial measure(const Order& order) const
    {
        const Plan& plan = m_costing.plan();
        Costs<double> costs;
        m_costing.price(order, costs, plan.moves() ? Precision::Rough : Precision::Exact);
        Trial made{order.nodes, m_costing.presentCost(costs), 0, 0, order.stopsAt};
        for (const Exclusion& exclusion : sizeExclusions(m_costing, costs))
            made.excess =
                std::max(made.excess,
                         exclusion.gate == Gate::RuledOut ? exclusion.actual : 1 - exclusion.limit / exclusion.actual);
        if (order.nodes == m_range.most && costs.contract)
            made.nodeCost = made.cost * (plan.settled.last - plan.settled.first + 1) /
                            costs.contract->nodes.sumOver(plan.settled, 1);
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
            const double allowance = m_costing.plan().moves() ? goodEnough * m_best.cost : halfCent;
            const bool limited = m_limits == Limits::Kept;
            if (next.cost - tooth >= m_best.cost - allowance && !(limited && m_best.excess > 0))
                return;
            if (limited && next.excess > 2 * tooth / std::max(next.cost, halfCent))
                return;
        }
    }

    const Costing<double>& m_costing;
    const SizeRange m_range;
    const QVarLengthArray<int, 4> m_stops;
    Limits m_limits = Limits::Kept;
    Trial m_best;
    QVarLengthArray<Trial, 64> m_tried;
};

} // namespace

Order bestOrder(const Costing<double>& costing)
{
    return costing.reviews() ? SizeSearch(costing).best() : Order();
}

} // namespace rackoner
