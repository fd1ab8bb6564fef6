#include "model/costs/demand/demand_shape.h"

#include "model/costs/demand/fraction_power.h"
#include "model/costs/hot.h"

#include <algorithm>
#include <cmath>

// On either side of y = 1 − u, where it crosses the average, the curve is a power law: at `distance` from there
// towards an end, it has made `swing` = distance^k of its way from the average to zero, or to the peak.

namespace rackoner {
namespace {

/// The shape is a copy, which no level can share memory with.
RACKONER_HOT void fitAll(const DemandShape shape, std::span<double> levels)
{
    for (double& level : levels)
        level = shape.formulaFit(level);
}

} // namespace

DemandShape::DemandShape(double utilization, double burstiness)
    : m_utilization(utilization), m_burstiness(burstiness), m_exponent(1 / burstiness - 1),
      m_inverseExponent(burstiness < 1 ? 1 / m_exponent : 1),
      m_swingPerLevel(utilization < 1 ? utilization / (1 - utilization) : 0)
{
}

DemandShape::DemandShape(const Workload& workload) : DemandShape(workload.utilization, workload.burstiness)
{
    m_measured = workload.usesMeasuredCurve() ? &workload.measured : nullptr;
}

double DemandShape::towards(bool busy, double distance) const
{
    const double quiet = 1 - m_utilization;
    return busy ? std::min(1.0, quiet + m_utilization * distance) : quiet * (1 - distance);
}

double DemandShape::areaAt(double y, double distanceTimesSwing) const
{
    return y - (1 - m_utilization) * m_burstiness * (1 - distanceTimesSwing);
}

DemandShape::Point DemandShape::at(double y) const
{
    if (m_measured)
        return m_measured->at(y);
    const double quiet = 1 - m_utilization;
    const bool busy = y >= quiet;
    const double distance = y >= 1 ? 1 : busy ? (y - quiet) / m_utilization : 1 - y / quiet;
    const double swing = std::pow(distance, m_exponent);
    return {busy ? 1 + swing * quiet / m_utilization : 1 - swing, areaAt(y, distance * swing)};
}

void DemandShape::fit(std::span<double> levels) const
{
    if (m_measured)
        std::ranges::transform(levels, levels.begin(), [this](double level) { return fit(level); });
    else
        fitAll(*this, levels);
}

double DemandShape::formulaFit(double level) const
{
    const bool busy = level > 1;
    const double swing = busy ? std::min(1.0, (level - 1) * m_swingPerLevel) : 1 - level;
    const double distance = m_exponent == 0 ? 0 : fractionPower(swing, m_inverseExponent);
    const double y = towards(busy, distance);
    return level * m_utilization >= 1 ? 1 : areaAt(y, distance * swing) + level * (1 - y);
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
    std::vector<double> knots{towards(true, 0)};
    for (int i = 1; i <= steps; ++i) {
        const double even = static_cast<double>(i) / steps;
        const double evenInLevel = m_exponent == 0 ? 0 : std::pow(even, m_inverseExponent);
        for (const double distance : {even, std::max(evenInLevel, nearest), std::pow(0.25, i + 1)}) {
            knots.push_back(towards(false, distance));
            knots.push_back(towards(true, distance));
        }
    }
    return knots;
}

} // namespace rackoner
