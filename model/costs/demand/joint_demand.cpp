#include "model/costs/demand/joint_demand.h"

#include <cmath>

namespace rackoner {
namespace {

/// Months that differ only in scale then share a curve. It is built from the rounded shares, so no answer depends on
/// which question came first.
double withoutRoundingNoise(double share)
{
    constexpr double grains = 0x1p48;
    return std::round(share * grains) / grains;
}

} // namespace

JointDemand::Regrouped JointDemand::regrouped(JointLog::Averages averages) const
{
    Regrouped result;
    result.others.append(averages.data(), countOf(averages));
    for (const JointLog& log : m_logs) {
        if (!log.isWholeIn(averages))
            continue;
        double total = 0;
        for (const JointLog::Member& member : log.members())
            total += averages[member.workload];
        Proportions proportions{};
        for (const JointLog::Member& member : log.members()) {
            proportions[member.workload] = withoutRoundingNoise(averages[member.workload] / total);
            result.others[member.workload] = 0;
        }
        result.wholes.append({curveOf(log, proportions), total});
    }
    return result;
}

std::shared_ptr<const MeasuredCurve> JointDemand::curveOf(const JointLog& log, const Proportions& proportions) const
{
    // Some 8 MB of curves as the importer makes them.
    constexpr size_t mostCurves = 1024;
    const QMutexLocker lock(&m_mutex);
    if (const auto found = m_curves.find(proportions); found != m_curves.end())
        return found->second;
    if (m_curves.size() >= mostCurves)
        m_curves.clear();
    QList<MeasuredCurve::Step> steps = log.steps(proportions);
    const double peak = steps.back().level;
    for (MeasuredCurve::Step& step : steps)
        step.level /= peak;
    return m_curves[proportions] = std::make_shared<const MeasuredCurve>(std::move(steps));
}

} // namespace rackoner
