#pragma once

#include "model/base/small_list.h"
#include "model/costs/demand/demand_shape.h"
#include "model/costs/demand/joint_demand.h"

#include <span>

namespace rackoner {

/// Rough answers come from a table alone, and are good enough to compare sizes of one option.
enum class Precision { Rough, Exact };

/// The sum of several workloads' demand, whose peaks coincide. Each question comes with the workloads' average GPUs
/// in the month concerned, 0 for those that do not count. Where all parts of a split log count, they are one workload
/// with the log's joint curve.
class DemandCurve {
public:
    using Averages = std::span<const double>;

    explicit DemandCurve(const QList<Workload>& workloads);

    /// Then the peak can be below the sum of the workloads' own.
    bool hasJointParts() const { return m_joint != nullptr; }
    double gpusAt(Averages averages, double y) const;
    /// The share of the demand that fits into `gpus`.
    double fit(Averages averages, double gpus, Precision precision) const
    {
        int lastKnot = 0;
        return fit(averages, gpus, precision, lastKnot);
    }
    /// The same for one of a run of like questions. `lastKnot` remembers where in the table the last answer was.
    double fit(Averages averages, double gpus, Precision precision, int& lastKnot) const;
    const DemandShape& shapeOf(int workload) const { return m_shapes[workload]; }
    /// The fewest GPUs that fit `share` of the demand.
    double gpusToFit(Averages averages, double share) const;

private:
    struct Point {
        double y = 0;
        double gpus = 0;
        /// The demand that fits into these GPUs, in GPUs on average. Its slope against `gpus` is 1 − y.
        double fitted = 0;
    };

    using Regrouped = JointDemand::Regrouped;

    Point exactPoint(Averages averages, double y) const;
    Point exactPoint(const Regrouped& demand, double y) const;
    Point knotPoint(Averages averages, int knot) const;
    double jointFit(const Regrouped& demand, double total, double gpus, Precision precision) const;

    // `Demand` is Averages or Regrouped, and `total` its average.
    template <typename Demand>
    double fitBetween(const Demand& demand, double total, double gpus, Point low, Point high,
                      Precision precision) const;
    template <typename Demand>
    double levelToFit(const Demand& demand, double total, double share) const;

    SmallList<DemandShape, 1> m_shapes;
    /// Null unless the workloads hold all parts of some log.
    std::shared_ptr<const JointDemand> m_joint;
    /// The table, which a single workload does without. Each knot has a row, with an entry for each workload.
    std::vector<double> m_knots;
    std::vector<double> m_levels;
    std::vector<double> m_areas;
};

} // namespace rackoner
