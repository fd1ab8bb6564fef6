#include "model/costs/demand/demand_curve.h"

#include <QVarLengthArray>

#include <algorithm>
#include <numeric>

namespace rackoner {
namespace {

/// Enough halvings to exhaust a double's digits.
constexpr int mostHalvings = 60;

double weighted(DemandCurve::Averages averages, const std::vector<double>& table, int row)
{
    return std::transform_reduce(averages.begin(), averages.end(), table.begin() + row * countOf(averages), 0.0);
}

} // namespace

DemandCurve::DemandCurve(const QList<Workload>& workloads)
{
    m_shapes.reserve(workloads.size());
    for (const Workload& workload : workloads)
        m_shapes.emplace_back(workload);
    if (m_shapes.size() == 1)
        return;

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

double DemandCurve::knotGpus(Averages averages, int knot) const
{
    return weighted(averages, m_levels, knot);
}

DemandCurve::Point DemandCurve::knotPoint(Averages averages, int knot) const
{
    const double y = m_knots[knot];
    const double gpus = knotGpus(averages, knot);
    return {y, gpus, weighted(averages, m_areas, knot) + gpus * (1 - y)};
}

double DemandCurve::gpusAt(Averages averages, double y) const
{
    return exactPoint(averages, y).gpus;
}

double DemandCurve::fit(Averages averages, double gpus, Precision precision) const
{
    if (m_shapes.size() == 1)
        return m_shapes.front().fit(gpus / averages.front());

    int below = 0;
    int above = countOf(m_knots) - 1;
    if (gpus >= knotGpus(averages, above))
        return 1;
    const double total = std::reduce(averages.begin(), averages.end());
    if (gpus <= knotGpus(averages, below))
        return gpus / total;
    while (above - below > 1) {
        const int middle = (below + above) / 2;
        (knotGpus(averages, middle) <= gpus ? below : above) = middle;
    }

    Point low = knotPoint(averages, below);
    Point high = knotPoint(averages, above);
    // The box between two points bounds the error of any interpolation. The cubic's is far smaller still.
    const double largestBox = 1e-6 * total;
    for (int i = 0;
         precision == Precision::Exact && i < mostHalvings && (high.gpus - low.gpus) * (high.y - low.y) > largestBox;
         ++i) {
        const Point middle = exactPoint(averages, std::midpoint(low.y, high.y));
        (middle.gpus <= gpus ? low : high) = middle;
    }
    const double width = high.gpus - low.gpus;
    const double s = (gpus - low.gpus) / width;
    const double rise = high.fitted - low.fitted;
    const double bulge = (1 - s) * ((1 - low.y) * width - rise) + s * (rise - (1 - high.y) * width);
    return (low.fitted + s * rise + s * (1 - s) * bulge) / total;
}

void DemandCurve::fit(std::span<Question> questions, Precision precision) const
{
    if (m_shapes.size() > 1) {
        for (Question& question : questions)
            question.share = fit(question.averages, question.gpus, precision);
        return;
    }
    QVarLengthArray<double, maxHorizonMonths> levels(countOf(questions));
    std::ranges::transform(questions, levels.begin(),
                           [](const Question& question) { return question.gpus / question.averages.front(); });
    m_shapes.front().fit(levels);
    for (int i = 0; i < countOf(questions); ++i)
        questions[i].share = levels[i];
}

double DemandCurve::gpusToFit(Averages averages, double share) const
{
    const double wanted = share * std::reduce(averages.begin(), averages.end());
    Point low = exactPoint(averages, 0);
    if (wanted <= low.gpus)
        return wanted;
    Point high = exactPoint(averages, 1);
    if (share >= 1)
        return high.gpus;

    // The tangent at `low` meets the wanted value just below the answer, so rounding up never adds a needless node.
    const auto alongTangent = [&] { return std::min(high.gpus, low.gpus + (wanted - low.fitted) / (1 - low.y)); };
    const auto alongChord = [&] {
        return std::lerp(low.gpus, high.gpus, (wanted - low.fitted) / (high.fitted - low.fitted));
    };
    for (int i = 0; i < mostHalvings && alongChord() - alongTangent() > 1e-11 * high.gpus; ++i) {
        const Point middle = exactPoint(averages, std::midpoint(low.y, high.y));
        (middle.fitted < wanted ? low : high) = middle;
    }
    return alongTangent();
}

} // namespace rackoner
