#include "model/ranking/sizing.h"

#include "model/ranking/eligibility.h"

#include <numeric>

// Broadly, the cost is convex in the size, and so is the excess over each limit. The lines through the sizes
// that have been tried then bound the cost in each gap between them, and the search goes on until no gap can hide a
// saving. Each bound is lowered by what is not convex: whole jobs, tiers, later tranches rounded to whole nodes, and
// the data and fees that come and go with a site.

namespace rackoner {
namespace {

/// Sizes that would save less than this share of the cost are not looked for, except for today, which all others lean
/// on.
constexpr double goodEnough = 5e-5;
constexpr double roughlyGoodEnough = 5e-3;
/// Of the cost, from which on a single node matters.
constexpr double notableShare = 0.005;
/// Only reached with hundreds of thousands of nodes, where a node is far less than `goodEnough`.
constexpr int mostTrials = 2000;
constexpr double unbounded = std::numeric_limits<double>::infinity();

/// How far the cost is taken to stray from a convex curve. Set by comparing with every size of random hybrids.
struct Caution {
    /// Of a node's cost, where later tranches differ from the first.
    double tooth;
    /// Of the cost, over the whole range of sizes.
    double bend;
};
constexpr Caution cautionForToday{1, 1.5};
constexpr Caution cautionForWholeJobs{0.12, 0.15};
constexpr Caution cautionForOthers{0.12, 0.03};
/// Times the height of a hump that has been seen at either end of a gap.
constexpr double humpCaution = 3;

struct Trial {
    double nodes = 0;
    double cost = 0;
    /// The largest excess over a limit, as a share of what there is. 0 if all limits are kept.
    double excess = 0;
    /// The part of the cost that jumps where `layout` changes.
    double lumps = 0;
    /// The months in which a workload's data is at home here, less those in which other uses are paid.
    double layout = 0;
    /// Known for the largest size.
    double nodeCost = 0;
    bool nodesVary = false;
    bool lacksShare = false;
    int stopsAt = Order().stopsAt;
    /// What a size between this one and the next may cost, apart from teeth.
    double leastAfter = 0;
};

enum class Limits { Kept, Ignored };

bool isBetter(const Trial& a, const Trial& b, Limits limits)
{
    if (limits == Limits::Kept && a.excess != b.excess)
        return a.excess < b.excess;
    return a.nodes < b.nodes ? !costsMore(a.cost, b.cost) : costsMore(b.cost, a.cost);
}

double layoutOf(const Plan& plan, Costs<double>& costs)
{
    const Arena::Scope scope(costs.arena, plan.settled);
    double layout = 0;
    for (const Usage<double>& usage : std::as_const(costs.usages)) {
        if (usage.option != plan.lead) {
            layout -= usage.inUse.sumOver(plan.settled, 1);
            continue;
        }
        for (const Usage<double>::Part& part : usage.parts)
            layout += ifAbove(part.storedShare, 1 - negligibleShare, 1, 0).sumOver(plan.settled, 1);
    }
    return layout;
}

class SizeSearch {
public:
    SizeSearch(const ExpectedCosting& expected, Share share, Care care)
        : m_expected(expected), m_costing(expected.planned()), m_share(share), m_care(care), m_plan(m_costing.plan()),
          m_range(m_costing.sizes()), m_stops(possibleStops(m_costing, m_plan.deals.front())),
          m_precision(m_plan.moves() && m_costing.forecast().workloadCount() > 1 ? Precision::Rough : Precision::Exact),
          m_caution(!m_plan.moves()                                          ? cautionForToday
                    : m_costing.forecast().option(m_plan.lead).isBareMetal() ? cautionForWholeJobs
                                                                             : cautionForOthers)
    {
    }

    Sizing best()
    {
        if (m_range.fewest == m_range.most && m_stops.isEmpty())
            return {m_range.at(m_range.most)};
        add(m_range.most);
        // What the largest size cannot reach, none can.
        if (m_tried.back().lacksShare)
            return SizeSearch(m_expected, Share::Any, m_care).best();
        if (m_range.fewest < m_range.most)
            add(m_range.fewest);
        if (m_range.fewest + 1 < m_range.most)
            add(std::floor(std::midpoint(m_range.fewest, m_range.most)));
        const Trial cheapest = run(Limits::Ignored);
        const Trial allowed = cheapest.excess == 0 ? cheapest : run(Limits::Kept);
        if (allowed.excess > 0 && m_share != Share::Any)
            return SizeSearch(m_expected, Share::Any, m_care).best();
        const Trial& chosen = allowed.excess == 0 ? allowed : cheapest;
        return {{chosen.nodes, m_range.need, chosen.stopsAt},
                cheapest.lacksShare ? std::optional(cheapest.cost) : std::nullopt};
    }

private:
    Trial run(Limits limits)
    {
        m_limits = limits;
        for (int trials = 0;; ++trials) {
            m_best = 0;
            for (int i = 1; i < countOf(m_tried); ++i)
                m_best = isBetter(m_tried[i], m_tried[m_best], limits) ? i : m_best;
            double lowest = m_tried[m_best].cost - allowance();
            std::optional<int> likeliest;
            for (int gap = 0; gap + 1 < countOf(m_tried); ++gap) {
                if (const double least = leastIn(gap); least < lowest) {
                    lowest = least;
                    likeliest = gap;
                }
            }
            const std::optional<double> next = likeliest ? nextSize(*likeliest) : untriedNeighbour();
            if (!next || trials == mostTrials)
                return m_tried[m_best];
            add(*next);
        }
    }

    /// Where one node matters, a notch right beside the best size would escape every bound.
    std::optional<double> untriedNeighbour() const
    {
        const Trial& best = m_tried[m_best];
        if (m_care == Care::Rough || m_tried.back().nodeCost < notableShare * std::abs(best.cost))
            return std::nullopt;
        if (m_best > 0 && width(m_best - 1) > 1)
            return best.nodes - 1;
        return m_best + 1 < countOf(m_tried) && width(m_best) > 1 ? std::optional(best.nodes + 1) : std::nullopt;
    }

    double allowance() const
    {
        return m_plan.moves() ? std::max(halfCent, (m_care == Care::Rough ? roughlyGoodEnough : goodEnough) *
                                                       std::abs(m_tried[m_best].cost))
                              : halfCent;
    }

    // A gap lies between the trial with its index and the next.
    double width(int gap) const { return m_tried[gap + 1].nodes - m_tried[gap].nodes; }
    double slope(int gap) const { return (m_tried[gap + 1].cost - m_tried[gap].cost) / width(gap); }
    bool hasNeighbours(int trial) const { return trial > 0 && trial + 1 < countOf(m_tried); }

    /// How far a trial lies above the line between its neighbours.
    double hump(int trial) const
    {
        if (!hasNeighbours(trial))
            return 0;
        const double before = width(trial - 1);
        const double after = width(trial);
        return std::max(0.0, slope(trial - 1) - slope(trial)) * before * after / (before + after);
    }

    /// What a size in the gap may cost, if it could be chosen.
    double leastIn(int gap) const
    {
        const Trial& low = m_tried[gap];
        const Trial& high = m_tried[gap + 1];
        const Trial& best = m_tried[m_best];
        const double nodeCost = m_tried.back().nodeCost;
        // The second bound ends the search where a double can no longer tell sizes apart.
        if (width(gap) < std::max(2.0, high.nodes * 1e-12))
            return unbounded;
        if (m_limits == Limits::Kept) {
            const bool isNearLimits = std::min(low.excess, high.excess) * std::abs(best.cost) <= 2 * nodeCost;
            if (!isNearLimits && &low != &best && &high != &best)
                return unbounded;
            if (best.excess > 0)
                return -unbounded;
        }
        // The smallest wins a tie.
        if (&high == &best && hasNeighbours(m_best) && !costsMore(std::abs(m_tried[m_best + 1].cost - best.cost), 0))
            return -unbounded;

        return low.leastAfter - (m_nodesVary || !m_plan.moves() ? m_caution.tooth * nodeCost : 0);
    }

    double leastWithoutTeeth(int gap) const
    {
        const Trial& low = m_tried[gap];
        const Trial& high = m_tried[gap + 1];
        // Curves bend most as the last of the overflow goes.
        const double bend = m_caution.bend * std::abs(m_tried.back().cost) * width(gap) * width(gap) /
                            ((m_range.most - m_range.fewest + 1) * (m_range.most - low.nodes + 1));
        const double jump = low.layout == high.layout ? 0 : std::abs(high.lumps - low.lumps);
        return leastIfConvex(gap) - bend - jump - humpCaution * std::max(hump(gap), hump(gap + 1));
    }

    /// Where the lines from the gaps on either side cross.
    double leastIfConvex(int gap) const
    {
        const double across = slope(gap);
        const auto fromLow = [&](double fall, double nodes) { return m_tried[gap].cost + fall * nodes; };
        const auto fromHigh = [&](double rise, double nodes) {
            return m_tried[gap + 1].cost - rise * (width(gap) - nodes);
        };
        const double atEnds = std::min(fromLow(across, 1), fromLow(across, width(gap) - 1));
        const double fall = hasNeighbours(gap) ? std::min(across, slope(gap - 1)) : across;
        const double rise = hasNeighbours(gap + 1) ? std::max(across, slope(gap + 1)) : across;
        if (!hasNeighbours(gap))
            return std::min(atEnds, fromHigh(rise, 1));
        if (!hasNeighbours(gap + 1))
            return std::min(atEnds, fromLow(fall, width(gap) - 1));
        const double crossing =
            std::clamp(width(gap) * ratio(rise - across, rise - fall), 1.0, std::max(1.0, width(gap) - 1));
        return std::min(atEnds, std::max(fromLow(fall, crossing), fromHigh(rise, crossing)));
    }

    /// The bottom of the parabola through the best size and its neighbours comes first, and then the gap.
    double nextSize(int gap) const
    {
        const bool bordersBest = gap == m_best || gap + 1 == m_best;
        const bool fromLow = isBetter(m_tried[gap], m_tried[gap + 1], m_limits);
        constexpr double goldenSection = 0.382;
        // A best size at the end of the range is likely to stay the best.
        double step = width(gap) * (bordersBest && !hasNeighbours(m_best) ? goldenSection / 2 : goldenSection);
        if (hasNeighbours(m_best) && slope(m_best - 1) < 0 && slope(m_best) > 0) {
            const double turn = slope(m_best) - slope(m_best - 1);
            const double span = width(m_best - 1) + width(m_best);
            const double shift = (span * -slope(m_best - 1) / turn - width(m_best - 1)) / 2;
            // Nearer to the best size than this, all cost the same within the allowance.
            const double reach = std::max(1.0, std::floor(std::sqrt(2 * allowance() * span / turn)));
            const double bottom = std::round(m_tried[m_best].nodes + shift);
            if (std::abs(shift) >= reach / 2 && std::ranges::count(m_tried, bottom, &Trial::nodes) == 0)
                return bottom;
            if (bordersBest)
                step = std::min(reach, std::floor(width(gap) / 2));
        }
        step = std::max(1.0, std::round(step));
        return fromLow ? m_tried[gap].nodes + step : m_tried[gap + 1].nodes - step;
    }

    void add(double nodes)
    {
        const Trial trial = measure(nodes);
        m_nodesVary = m_nodesVary || trial.nodesVary;
        const int at = static_cast<int>(std::ranges::lower_bound(m_tried, nodes, {}, &Trial::nodes) - m_tried.begin());
        m_tried.insert(at, trial);
        for (int gap = std::max(0, at - 2); gap <= std::min(at + 1, countOf(m_tried) - 2); ++gap)
            m_tried[gap].leastAfter = leastWithoutTeeth(gap);
    }

    /// With the last orders left out, from whichever review on that is cheapest.
    Trial measure(double nodes)
    {
        Trial best = measure(m_range.at(nodes));
        for (const int stop : m_stops) {
            const Trial next = measure({nodes, m_range.need, stop});
            if (costsMore(best.cost, next.cost) && next.excess <= best.excess)
                best = next;
        }
        return best;
    }

    /// Adds the rows to a trial's cost.
    void weigh(std::span<const Row<double>> rows, Trial& trial) const
    {
        Series<double>::Weigher weigher(m_costing.forecast().discount());
        for (const Row<double>& row : rows) {
            if (!row.isCost())
                continue;
            const double cost = weigher.sumOf(row.amounts, row.months);
            trial.cost += cost;
            if (row.line() == Line::Storage || row.line() == Line::Staff ||
                (row.option != m_plan.lead && row.stage == Stage::Settled && row.billing() != Billing::Variable))
                trial.lumps += cost;
        }
    }

    Trial measure(const Order& order)
    {
        Costs<double> costs;
        m_costing.price(order, costs, m_precision);
        const std::span<const Row<double>> rows = costs.ledger;
        if (!m_common)
            weigh(rows.first(m_costing.commonRows()), m_common.emplace());
        Trial made{
            .nodes = order.nodes, .cost = m_common->cost, .layout = layoutOf(m_plan, costs), .stopsAt = order.stopsAt};
        weigh(rows.subspan(m_costing.commonRows()), made);
        for (const Exclusion& exclusion : sizeExclusions(m_costing, costs))
            made.excess = std::max(made.excess, exclusion.gate == Gate::RuledOut
                                                    ? exclusion.actual
                                                    : 1 - std::min(exclusion.limit, exclusion.actual) /
                                                              std::max(exclusion.limit, exclusion.actual));
        if (const double lack = m_share == Share::Any ? 0 : 1 - shareOfItsWork(m_costing, costs) / leastShare;
            lack > 0) {
            made.excess = std::max(made.excess, lack);
            made.lacksShare = true;
        }
        made.cost = m_expected.expectationOf(order, made.cost, m_precision).expectedCost;
        if (costs.contract) {
            const Series<double>& nodes = costs.contract->nodes;
            made.nodesVary = !nodes.isSteady();
            if (order.nodes == m_range.most)
                made.nodeCost = std::abs(made.cost) * (m_plan.settled.last - m_plan.settled.first + 1) /
                                nodes.sumOver(m_plan.settled, 1);
        }
        return made;
    }

    const ExpectedCosting& m_expected;
    const Costing<double>& m_costing;
    const Share m_share;
    const Care m_care;
    const Plan& m_plan;
    const SizeRange m_range;
    const SmallList<int, 4> m_stops;
    const Precision m_precision;
    const Caution m_caution;
    Limits m_limits = Limits::Kept;
    /// What any size costs.
    std::optional<Trial> m_common;
    /// By size.
    SmallList<Trial, 32> m_tried;
    int m_best = 0;
    bool m_nodesVary = false;
};

} // namespace

double shareOfItsWork(const Costing<double>& costing, const Costs<double>& costs)
{
    const Forecast& forecast = costing.forecast();
    const Plan& plan = costing.plan();
    double own = 0;
    double left = 0;
    for (int w = 0; w < forecast.workloadCount(); ++w) {
        if (!plan.deals.front().role.serves[w])
            continue;
        const Series<double>& hours = forecast.demand(w).gpuHours;
        left += hours.sumOver({1, forecast.horizon()}, 1);
        for (const auto& [usages, months] :
             {std::pair(&costing.todayUsages(), plan.untilCutover), std::pair(&costs.usages, plan.settled)}) {
            for (const Usage<double>& usage : *usages) {
                const bool isOwn = usage.option == plan.lead && usages == &costs.usages;
                if ((isOwn || usage.contract) && !months.isEmpty())
                    (isOwn ? own : left) += (isOwn ? 1 : -1) * usage.parts[w].share.sumOver(months, hours);
            }
        }
    }
    return left > own ? own / left : 1;
}

Sizing bestSizing(const ExpectedCosting& costing, Share share, Care care)
{
    return costing.planned().reviews() ? SizeSearch(costing, share, care).best() : Sizing();
}

SmallList<int, 4> possibleStops(const Costing<double>& costing, const Deal& deal)
{
    const Reviews<double>* reviews =
        costing.forecast().finance()->workEnds ? costing.reviewsOf(deal.role.option) : nullptr;
    return reviews && mayRunElsewhere(costing.forecast(), costing.plan(), deal.role) ? reviews->lateReviews()
                                                                                     : SmallList<int, 4>();
}

} // namespace rackoner
