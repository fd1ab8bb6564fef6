#pragma once

#include "model/costs/numbers/lanes.h"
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

    struct Formula {
        double utilization;
        double burstiness;
        double inverseExponent;
        double swingPerLevel;

        /// The y that lies `distance` (0 to 1) of the way from the average's y to the quiet or the busy end.
        double towards(bool busy, double distance) const;
        double areaAt(double y, double distanceTimesSwing) const;
        bool isBelowPeak(double level) const { return level * utilization < 1; }
        double swingAt(double level) const;
        /// `root` is the swing to the power of `inverseExponent`.
        double fit(double level, double swing, double root) const;
    };

    /// The shapes of one workload in several futures.
    class InLanes {
    public:
        /// `shapeIn(lane)` must outlive it.
        template <typename ShapeIn>
        explicit InLanes(ShapeIn shapeIn)
        {
            for (int lane = 0; lane < laneCount<Lanes>; ++lane)
                set(lane, shapeIn(lane));
        }
        Lanes fit(const Lanes& levels) const;

    private:
        void set(int lane, const DemandShape& shape);

        std::array<const DemandShape*, laneCount<Lanes>> m_shapes;
        bool m_anyIsMeasured = false;
        Lanes::Values m_utilization;
        Lanes::Values m_burstiness;
        Lanes::Values m_inverseExponent;
        Lanes::Values m_swingPerLevel;
    };

    DemandShape() = default;
    DemandShape(double utilization, double burstiness);
    /// The workload must outlive it.
    explicit DemandShape(const Workload& workload);

    Point at(double y) const;
    /// The share of all demand that lies at or below `level`.
    double fit(double level) const;
    /// Replaces each level with its share.
    void fit(std::span<double> levels) const;
    /// Values of y between which the curve moves little along either axis.
    std::vector<double> knots() const;

private:
    Formula m_formula{};
    /// In place of the formula.
    const MeasuredCurve* m_measured = nullptr;
};

} // namespace rackoner
