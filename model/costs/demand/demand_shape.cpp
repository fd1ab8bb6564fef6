#include "model/costs/demand/demand_shape.h"

#include "model/costs/hot.h"
#include "model/costs/numbers/quick_power.h"

#include <algorithm>
#include <cmath>

// On either side of y = 1 − u, where it crosses the average, the curve is a power law: at `distance` from there
// towards an end, it has made `swing` = distance^k of its way from the average to zero, or to the peak.

namespace rackoner {
namespace {

using Formula = DemandShape::Formula;

/// False, with `shares` unfinished, if all the demand fits at every level.
template <typename FormulaAt, typename Levels>
RACKONER_WIDE bool fitAll(const FormulaAt formulaAt, const Levels levels, double* __restrict shares, int count)
{
    std::array<double, std::max(maxHorizonMonths + 1, laneCount<Lanes>)> swings;
    std::int64_t belowPeak = 0;
    for (int i = 0; i < count; ++i) {
        shares[i] = swings[i] = formulaAt(i).swingAt(levels[i]);
        belowPeak += formulaAt(i).isBelowPeak(levels[i]) ? 1 : 0;
    }
    if (belowPeak == 0)
        return false;
    raiseQuickly(std::span(shares, count), [&](size_t i) { return formulaAt(i).inverseExponent; });
    for (int i = 0; i < count; ++i)
        shares[i] = formulaAt(i).fit(levels[i], swings[i], shares[i]);
    return true;
}

} // namespace

double Formula::towards(bool busy, double distance) const
{
    const double quiet = 1 - utilization;
    return busy ? smaller(1.0, quiet + utilization * distance) : quiet * (1 - distance);
}

double Formula::areaAt(double y, double distanceTimesSwing) const
{
    return y - (1 - utilization) * burstiness * (1 - distanceTimesSwing);
}

double Formula::swingAt(double level) const
{
    return level > 1 ? smaller(1.0, (level - 1) * swingPerLevel) : 1 - level;
}

double Formula::fit(double level, double swing, double root) const
{
    const double distance = burstiness == 1 ? 0 : root;
    const double y = towards(level > 1, distance);
    return isBelowPeak(level) ? areaAt(y, distance * swing) + level * (1 - y) : 1;
}

void DemandShape::InLanes::set(int lane, const DemandShape& shape)
{
    m_shapes[lane] = &shape;
    m_anyIsMeasured = m_anyIsMeasured || shape.m_measured;
    m_utilization[lane] = shape.m_formula.utilization;
    m_burstiness[lane] = shape.m_formula.burstiness;
    m_inverseExponent[lane] = shape.m_formula.inverseExponent;
    m_swingPerLevel[lane] = shape.m_formula.swingPerLevel;
}

Lanes DemandShape::InLanes::fit(const Lanes& levels) const
{
    if (m_anyIsMeasured)
        return Lanes::of([&](int lane) { return m_shapes[lane]->fit(laneOf(levels, lane)); });
    Lanes::Values& shares = Lanes::take();
    const auto formulaAt = [this](size_t lane) {
        return Formula{m_utilization[lane], m_burstiness[lane], m_inverseExponent[lane], m_swingPerLevel[lane]};
    };
    return fitAll(formulaAt, Lanes::Reader(levels), shares.data(), laneCount<Lanes>) ? Lanes(shares) : 1;
}

DemandShape::DemandShape(double utilization, double burstiness)
    : m_formula{utilization, burstiness, burstiness < 1 ? 1 / (1 / burstiness - 1) : 1,
                utilization < 1 ? utilization / (1 - utilization) : 0}
{
}

DemandShape::DemandShape(const Workload& workload) : DemandShape(workload.utilization, workload.burstiness)
{
    m_measured = workload.usesMeasuredCurve() ? &workload.measured : nullptr;
}

DemandShape::Point DemandShape::at(double y) const
{
    if (m_measured)
        return m_measured->at(y);
    const double utilization = m_formula.utilization;
    const double quiet = 1 - utilization;
    const bool busy = y >= quiet;
    const double distance = y >= 1 ? 1 : busy ? (y - quiet) / utilization : 1 - y / quiet;
    const double swing = std::pow(distance, 1 / m_formula.burstiness - 1);
    return {busy ? 1 + swing * quiet / utilization : 1 - swing, m_formula.areaAt(y, distance * swing)};
}

void DemandShape::fit(std::span<double> levels) const
{
    if (m_measured) {
        std::ranges::transform(levels, levels.begin(), [this](double level) { return m_measured->fit(level); });
        return;
    }
    std::array<double, maxHorizonMonths + 1> shares;
    if (fitAll([formula = m_formula](size_t) { return formula; }, levels.data(), shares.data(), countOf(levels)))
        std::copy_n(shares.begin(), levels.size(), levels.begin());
    else
        std::ranges::fill(levels, 1);
}

double DemandShape::fit(double level) const
{
    fit(std::span(&level, 1));
    return level;
}

std::vector<double> DemandShape::knots() const
{
    constexpr int steps = 8;
    if (m_measured) {
        std::vector<double> jumps;
        for (const double end : m_measured->ends())
            jumps.insert(jumps.end(), {std::max(0.0, end - nearest), end});
        return jumps;
    }
    // Very bursty demand is steep where it crosses the average, so the knots crowd in there, up to its jump.
    std::vector<double> knots{m_formula.towards(true, 0)};
    for (int i = 1; i <= steps; ++i) {
        const double even = static_cast<double>(i) / steps;
        const double evenInLevel = m_formula.burstiness == 1 ? 0 : std::pow(even, m_formula.inverseExponent);
        for (const double distance : {even, std::max(evenInLevel, nearest), std::pow(0.25, i + 1)}) {
            knots.push_back(m_formula.towards(false, distance));
            knots.push_back(m_formula.towards(true, distance));
        }
    }
    return knots;
}

} // namespace rackoner
