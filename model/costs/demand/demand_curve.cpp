#include "model/costs/demand/demand_curve.h"

#include "model/costs/hot.h"
#include "model/costs/numbers/pack.h"

#include <algorithm>
#include <numeric>

namespace rackoner {
namespace {

/// Enough halvings to exhaust a double's digits.
constexpr int mostHalvings = 60;

/// In four strands, so that it can use SIMD.
inline double weighted(DemandCurve::Averages averages, const std::vector<double>& table, int row)
{
    const int count = countOf(averages);
    const double* entries = table.data() + static_cast<ptrdiff_t>(row) * count;
    double sum = 0;
    int w = 0;
    if (count >= Pack::size) {
        Pack strands = Pack::all(0);
        for (; w + Pack::size <= count; w += Pack::size)
            strands = Pack::of([&](int i) { return strands.values[i] + averages[w + i] * entries[w + i]; });
        sum = strands.sum();
    }
    for (; w < count; ++w)
        sum += averages[w] * entries[w];
    return sum;
}

/// The last row before `above` that comes to no more than `gpus`, or else the first. Steps away from `probe` grow until
/// they would be more than half of what is left.
RACKONER_HOT int rowBelow(DemandCurve::Averages averages, const std::vector<double>& table, double gpus, int above,
                          int probe)
{
    int below = 0;
    for (int step = 1; above - below > 1; step = std::min(4 * step, above - below)) {
        probe = std::clamp(probe, below + 1, above - 1);
        if (weighted(averages, table, probe) <= gpus) {
            below = probe;
            probe += std::min(step, (above - below) / 2);
        } else {
            above = probe;
            probe -= std::min(step, (above - below) / 2);
        }
    }
    return below;
}

} // namespace

DemandCurve::DemandCurve(const QList<Workload>& workloads)
{
    m_shapes.reserve(workloads.size());
    for (const Workload& workload : workloads)
        m_shapes.emplace_back(workload);
    if (m_shapes.size() == 1)
        return;
    if (std::vector<JointLog> logs = JointLog::allIn(workloads); !logs.empty())
        m_joint = std::make_shared<const JointDemand>(std::move(logs));

    m_knots = {0, 1};
    for (const DemandShape& shape : m_shapes) {
        const std::vector<double> knots = shape.knots();
        m_knots.insert(m_knots.end(), knots.begin(), knots.end());
    }
    std::ranges::sort(m_knots);
    m_knots.erase(std::unique(m_knots.begin(), m_knots.end()), m_knots.end());
    m_levels.reserve(m_knots.size() * m_shapes.size());
    m_areas.reserve(m_knots.size() * m_shapes.size());
    for (const double y : m_knots) {
        for (const DemandShape& shape : m_shapes) {
            const DemandShape::Point point = shape.at(y);
            m_levels.push_back(point.level);
            m_areas.push_back(point.area);
        }
    }
}

DemandCurve::Point DemandCurve::exactPoint(Averages averages, double y) const
{
    double gpus = 0;
    double area = 0;
    for (int w = 0; w < countOf(averages); ++w) {
        if (averages[w] > 0) {
            const DemandShape::Point point = m_shapes[w].at(y);
            gpus += averages[w] * point.level;
            area += averages[w] * point.area;
        }
    }
    return {y, gpus, area + gpus * (1 - y)};
}

DemandCurve::Point DemandCurve::exactPoint(const Regrouped& demand, double y) const
{
    Point sum = exactPoint(Averages(demand.others), y);
    for (const JointDemand::Whole& whole : demand.wholes) {
        const MeasuredCurve::Point point = whole.curve->at(y);
        sum.gpus += whole.averageGpus * point.level;
        sum.fitted += whole.averageGpus * (point.area + point.level * (1 - y));
    }
    return sum;
}

inline DemandCurve::Point DemandCurve::knotPoint(Averages averages, int knot) const
{
    const double y = m_knots[knot];
    const double gpus = weighted(averages, m_levels, knot);
    return {y, gpus, weighted(averages, m_areas, knot) + gpus * (1 - y)};
}

double DemandCurve::gpusAt(Averages averages, double y) const
{
    return m_joint ? exactPoint(m_joint->regrouped(averages), y).gpus : exactPoint(averages, y).gpus;
}

double DemandCurve::fit(Averages averages, double gpus, Precision precision, int& lastKnot) const
{
    if (m_shapes.size() == 1)
        return m_shapes.front().fit(gpus / averages.front());
    if (m_joint) {
        if (const Regrouped demand = m_joint->regrouped(averages); !demand.wholes.isEmpty())
            return jointFit(demand, std::reduce(averages.begin(), averages.end()), gpus, precision);
    }

    lastKnot = rowBelow(averages, m_levels, gpus, countOf(m_knots) - 1, lastKnot);
    const Point high = knotPoint(averages, lastKnot + 1);
    if (gpus >= high.gpus)
        return 1;
    const Point low = knotPoint(averages, lastKnot);
    const double total = std::reduce(averages.begin(), averages.end());
    return gpus < low.gpus ? gpus / total : fitBetween(averages, total, gpus, low, high, precision);
}

double DemandCurve::jointFit(const Regrouped& demand, double total, double gpus, Precision precision) const
{
    if (demand.wholes.size() == 1 && std::ranges::max(demand.others) <= 0)
        return demand.wholes.front().curve->fit(gpus / total);

    Point low = exactPoint(demand, 0);
    Point high = exactPoint(demand, 1);
    if (gpus >= high.gpus)
        return 1;
    if (gpus <= low.gpus)
        return gpus / total;
    // A joint curve's steps move with its parts' proportions, so no table can hold them.
    const auto closeIn = [&](std::span<const double> knots) {
        auto first = std::ranges::upper_bound(knots, low.y);
        auto last = std::ranges::lower_bound(knots, high.y);
        while (first < last) {
            const auto middle = first + (last - first) / 2;
            if (const Point point = exactPoint(demand, *middle); point.gpus <= gpus) {
                low = point;
                first = middle + 1;
            } else {
                high = point;
                last = middle;
            }
        }
    };
    for (const JointDemand::Whole& whole : demand.wholes)
        closeIn({whole.curve->ends().constData(), static_cast<size_t>(whole.curve->ends().size())});
    closeIn(std::array{high.y - DemandShape::nearest});
    closeIn(m_knots);
    return fitBetween(demand, total, gpus, low, high, precision);
}

template <typename Demand>
double DemandCurve::fitBetween(const Demand& demand, double total, double gpus, Point low, Point high,
                               Precision precision) const
{
    // The box between two points bounds the error of any interpolation. The cubic's is far smaller still.
    const double largestBox = 1e-6 * total;
    for (int i = 0;
         precision == Precision::Exact && i < mostHalvings && (high.gpus - low.gpus) * (high.y - low.y) > largestBox;
         ++i) {
        const Point middle = exactPoint(demand, std::midpoint(low.y, high.y));
        (middle.gpus <= gpus ? low : high) = middle;
    }
    const double width = high.gpus - low.gpus;
    const double s = (gpus - low.gpus) / width;
    const double rise = high.fitted - low.fitted;
    const double bulge = (1 - s) * ((1 - low.y) * width - rise) + s * (rise - (1 - high.y) * width);
    return (low.fitted + s * rise + s * (1 - s) * bulge) / total;
}

double DemandCurve::gpusToFit(Averages averages, double share) const
{
    const double total = std::reduce(averages.begin(), averages.end());
    return m_joint ? levelToFit(m_joint->regrouped(averages), total, share) : levelToFit(averages, total, share);
}

template <typename Demand>
double DemandCurve::levelToFit(const Demand& demand, double total, double share) const
{
    Point high = exactPoint(demand, 1);
    if (share >= 1)
        return high.gpus;
    const double wanted = share * total;
    Point low = exactPoint(demand, 0);
    if (wanted <= low.gpus)
        return wanted;

    if constexpr (std::is_same_v<Demand, Averages>) {
        int below = 0;
        int above = countOf(m_knots) - 1;
        while (above - below > 1) {
            const int middle = std::midpoint(below, above);
            const Point point = knotPoint(demand, middle);
            (point.fitted < wanted ? below : above) = middle;
            (point.fitted < wanted ? low : high) = point;
        }
    }

    // A tangent meets the wanted value just below the answer, so rounding up never adds a needless node.
    const auto alongTangent = [&](const Point& at) {
        return std::min(high.gpus, at.gpus + (wanted - at.fitted) / (1 - at.y));
    };
    const auto alongChord = [&] {
        return std::lerp(low.gpus, high.gpus, (wanted - low.fitted) / (high.fitted - low.fitted));
    };
    double level = high.y < 1 ? std::max(alongTangent(low), alongTangent(high)) : alongTangent(low);
    Point last = high;
    Point beforeLast = low;
    for (int i = 0; i < 2 * mostHalvings && alongChord() - level > 1e-11 * high.gpus; ++i) {
        // The secant is quick on a smooth curve. On a staircase, every other step halves instead.
        const double secant =
            last.y + (wanted - last.fitted) * (last.y - beforeLast.y) / (last.fitted - beforeLast.fitted);
        const bool halves = !(secant > low.y && secant < high.y) || (i > 6 && i % 2 == 0);
        beforeLast = std::exchange(last, exactPoint(demand, halves ? std::midpoint(low.y, high.y) : secant));
        (last.fitted < wanted ? low : high) = last;
        if (last.y < 1)
            level = std::max(level, alongTangent(last));
    }
    return level;
}

} // namespace rackoner
