#pragma once

#include "model/scenario/scenario.h"

#include <span>
#include <vector>

namespace rackoner {

/// One workload's demand, sorted from its quietest moment (y = 0) to its busiest (y = 1), in multiples of its average.
class DemandShape {
public:
    using Point = MeasuredCurve::Point;

    /// A jump lies between a knot and one that is this much lower.
    static constexpr double nearest = 1e-12;

    DemandShape(double utilization, double burstiness);
    /// The workload must outlive it.
    explicit DemandShape(const Workload& workload);

    Point at(double y) const;
    /// The share of all demand that lies at or below `level`.
    double fit(double level) const { return m_measured ? m_measured->fit(level) : formulaFit(level); }
    double formulaFit(double level) const;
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
    /// In place of the formula.
    const MeasuredCurve* m_measured = nullptr;
};

} // namespace rackoner
