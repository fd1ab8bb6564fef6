#pragma once

#include "model/scenario/joint_steps.h"
#include "model/scenario/kept_keys.h"

#include <QList>
#include <QString>

#include <optional>

namespace rackoner {

/// What a replay of a log's jobs sent elsewhere, on clusters of several sizes.
struct WholeJobs {
    /// Both are shares of the work.
    struct Point {
        /// What does not fit under the demand curve at that size.
        double over = 0;
        double sentOut = 0;

        bool operator==(const Point&) const = default;
    };

    static constexpr int mostPoints = 40;

    /// Rising, between 0 and 1.
    QList<Point> points;
    /// The workload's run length at which they hold as they are.
    double runHours = 0;
    KeptKeys kept = {};

    bool isValid() const;
    bool operator==(const WholeJobs&) const = default;
};

/// A workload's demand as it was measured, sorted from its quietest moment (y = 0) to its busiest (y = 1).
class MeasuredCurve {
public:
    struct Step {
        double timeShare = 0;
        /// As a share of the peak.
        double level = 0;

        bool operator==(const Step&) const = default;
    };

    /// In multiples of the average.
    struct Point {
        double level = 0;
        /// The integral of the level from 0 to y.
        double area = 0;
    };

    static constexpr int mostSteps = 1000;

    MeasuredCurve() = default;
    /// The levels rise to 1, and the shares add up to 1.
    explicit MeasuredCurve(QList<Step> steps);
    static bool areValid(const QList<Step>& steps);

    bool isEmpty() const { return m_steps.isEmpty(); }
    const QList<Step>& steps() const { return m_steps; }
    double utilization() const { return m_utilization; }
    /// That of the formula which has as much of its demand above the average.
    double burstiness() const { return m_burstiness; }

    Point at(double y) const;
    /// The share of all demand that lies at or below `level`, in multiples of the average.
    double fit(double level) const;
    /// Where each step ends.
    const QList<double>& ends() const { return m_ends; }

    /// What it was measured from, and the day on which that was read.
    QString about;
    QString date;
    /// If it is of one part of a split log.
    std::optional<JointSteps> joint;
    /// If it is of a log of jobs.
    std::optional<WholeJobs> wholeJobs;
    KeptKeys kept;

    bool operator==(const MeasuredCurve&) const = default;

private:
    QList<Step> m_steps;
    QList<double> m_ends;
    /// Up to the beginning of each step.
    QList<double> m_areas;
    double m_utilization = 0;
    double m_burstiness = 0;
};

} // namespace rackoner
