#pragma once

#include "model/base/small_list.h"
#include "model/scenario/joint_log.h"

#include <QMutex>

#include <map>
#include <memory>

namespace rackoner {

/// Puts the parts of split logs together again. Any thread may ask.
class JointDemand {
public:
    /// All parts of one log, as if they were one workload.
    struct Whole {
        std::shared_ptr<const MeasuredCurve> curve;
        double averageGpus = 0;
    };

    struct Regrouped {
        SmallList<Whole, 2> wholes;
        /// The averages that were asked about, with 0 for each workload that is in a whole.
        SmallList<double, maxWorkloads> others;
    };

    explicit JointDemand(std::vector<JointLog> logs) : m_logs(std::move(logs)) {}

    Regrouped regrouped(JointLog::Averages averages) const;

private:
    /// Each workload's share of a log's average.
    using Proportions = std::array<double, maxWorkloads>;

    std::shared_ptr<const MeasuredCurve> curveOf(const JointLog& log, const Proportions& proportions) const;

    std::vector<JointLog> m_logs;
    mutable QMutex m_mutex;
    /// No workload is in two logs, so the proportions also tell which log it is.
    mutable std::map<Proportions, std::shared_ptr<const MeasuredCurve>> m_curves;
};

} // namespace rackoner
