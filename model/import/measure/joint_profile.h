#pragma once

#include "model/import/measure/profile.h"

namespace rackoner::importing {

/// Finds what each part of a split held in each step of the whole's curve.
class JointProfile {
public:
    /// The whole's segments and their duration curve. Both must outlive it.
    JointProfile(const std::vector<Segment>& whole, const MeasuredCurve& curve);

    /// Over the same window as the whole's.
    void addPart(const std::vector<Segment>& part);
    /// For each part, in order. Their levels add up to the curve's. Empty if there are fewer than two parts, or if a
    /// bill's refunds leave one of them no place in the whole.
    QList<JointSteps> steps() const;

private:
    /// All the time in which the whole held one number of GPUs.
    struct Level {
        double gpus = 0;
        double seconds = 0;
    };

    /// The part's GPU-seconds at each of the whole's levels.
    std::vector<double> byLevel(const std::vector<Segment>& part) const;
    std::vector<double> byStep(const std::vector<double>& ofLevels) const;
    QString logId() const;

    const std::vector<Segment>& m_whole;
    const MeasuredCurve& m_curve;
    /// Rising.
    std::vector<Level> m_levels;
    double m_seconds = 0;
    /// Each part's GPU-seconds in each step.
    std::vector<std::vector<double>> m_parts;
};

} // namespace rackoner::importing
