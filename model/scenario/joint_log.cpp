#include "model/scenario/joint_log.h"

#include <algorithm>
#include <array>
#include <bitset>

namespace rackoner {

std::vector<JointLog> JointLog::allIn(const QList<Workload>& workloads)
{
    std::vector<JointLog> logs;
    for (int w = 0; w < countOf(workloads); ++w) {
        const MeasuredCurve& curve = workloads[w].measured;
        if (!curve.joint || !workloads[w].usesMeasuredCurve())
            continue;
        const JointSteps& joint = *curve.joint;
        const auto found = std::ranges::find_if(
            logs, [&](const JointLog& log) { return log.m_members.front().joint->isOfSameLog(joint); });
        JointLog& log = found == logs.end() ? logs.emplace_back() : *found;
        log.m_members.push_back({w, &joint, joint.meanLevel(), curve.utilization()});
    }
    std::erase_if(logs, [&](const JointLog& log) { return !log.isWholeIn(std::vector(workloads.size(), 1.0)); });
    return logs;
}

bool JointLog::isWholeIn(Averages averages) const
{
    std::bitset<maxWorkloads> counted;
    for (const Member& member : m_members) {
        if (averages[member.workload] > 0)
            counted[member.joint->part - 1] = true;
    }
    return static_cast<int>(counted.count()) == m_members.front().joint->parts;
}

QList<MeasuredCurve::Step> JointLog::steps(Averages averages) const
{
    const QList<JointSteps::Step>& times = m_members.front().joint->steps;
    QList<MeasuredCurve::Step> sum;
    sum.reserve(times.size() + 1);
    for (const JointSteps::Step& step : times)
        sum.append({step.timeShare, 0});
    for (const Member& member : m_members) {
        const double gpusPerLevel = averages[member.workload] / member.meanLevel;
        auto total = sum.begin();
        for (const JointSteps::Step& step : member.joint->steps)
            (total++)->level += gpusPerLevel * step.level;
    }
    std::ranges::sort(sum, {}, &MeasuredCurve::Step::level);
    if (const double own = highestOwnPeak(averages); own > sum.back().level)
        sum.append({0, own});
    return sum;
}

double JointLog::highestOwnPeak(Averages averages) const
{
    std::array<double, maxWorkloads> peaks{};
    // No part counts as higher than its log, whose top was averaged if its utilization was under 1%.
    for (const Member& member : m_members)
        peaks[member.joint->part - 1] += averages[member.workload] / std::max(member.utilization, member.meanLevel);
    return std::ranges::max(peaks);
}

} // namespace rackoner
