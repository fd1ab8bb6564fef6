#pragma once

#include "model/scenario/scenario.h"

#include <span>
#include <vector>

namespace rackoner {

/// One workload's demand, sorted from its quietest moment (y = 0) to its busiest (y = 1), in multiples of its average.
class DemandShape {
public:
    struct Point {
        double level = 0;
        /// The integral of the level from 0 to y.
        double area = 0;
    };

    DemandShape(double utilization, double burstiness);
    explicit DemandShape(const Workload& workload) : DemandShape(workload.utilization, workload.burstiness) {}

    Point at(double y) const;
    /// The share of all demand that lies at or below `level`.
    double fit(double level) const;
    /// Replaces each level with its share.
    void fit(std::span<double> levels) const;
    /// Values of y between which the curve moves little along either axis.
    std::vector<double> knots() const;

private:
    /// The y that lies `distance` (0 to 1) of the way from the average's y to the quiet or the busy end.
    double towards(bool busy, double distance) const;
    double areaAt(double y, double distanceTimesSwing) const;

    double m_utilization;
    double m_burstiness;
    double m_exponent;
    double m_inverseExponent;
    double m_swingPerLevel;
};

} // namespace rackoner
