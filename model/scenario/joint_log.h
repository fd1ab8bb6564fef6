#pragma once

#include "model/scenario/scenario.h"

#include <span>
#include <vector>

namespace rackoner {

/// The workloads that are the parts of one split log, and still use their measured curves. A copy of a part adds to
/// that part. The workloads must outlive it.
class JointLog {
public:
    /// In GPUs, one for each of the scenario's workloads, and 0 for those that do not count.
    using Averages = std::span<const double>;

    struct Member {
        int workload = 0;
        const JointSteps* joint = nullptr;
        double meanLevel = 0;
        double utilization = 0;
    };

    /// Those of which no part is missing.
    static std::vector<JointLog> allIn(const QList<Workload>& workloads);

    const std::vector<Member>& members() const { return m_members; }
    /// Whether every part counts. Only then do the steps hold the peak.
    bool isWholeIn(Averages averages) const;
    /// The members' demand together, from the quietest step to the busiest, with levels in GPUs.
    ///
    /// A mean hides a part's own peak, which shows once that part outgrows the others. Where it passes the busiest
    /// step, it follows as a last one that takes no time.
    QList<MeasuredCurve::Step> steps(Averages averages) const;
    double peakGpus(Averages averages) const { return steps(averages).back().level; }

private:
    double highestOwnPeak(Averages averages) const;

    std::vector<Member> m_members;
};

} // namespace rackoner
