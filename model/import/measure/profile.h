#pragma once

#include "model/import/usage/usage.h"
#include "model/scenario/measured_curve.h"

namespace rackoner::importing {

/// The GPUs that were held, which do not change within it.
struct Segment : Period {
    double gpus = 0;
};

/// Of the groups that `counts` marks, in order, over all of the window but its gaps.
std::vector<Segment> segmentsOf(const Usage& usage, const Period& window, const std::vector<bool>& counts);

/// Demand from its quietest moment to its busiest, in about 200 steps at most. The mean and the peak stay as they are,
/// unless the mean is under 1% of the peak: then the busiest 1% of the time is averaged. Empty if there is no demand.
MeasuredCurve durationCurveOf(const std::vector<Segment>& segments);

/// A stretch of time, with the mean and the most that was held in it.
struct Bucket : Period {
    /// Nothing within a gap.
    std::optional<double> average = {};
    double peak = 0;
};

/// A few hundred at most, each a round length of time.
std::vector<Bucket> bucketsOf(const std::vector<Segment>& segments);

/// The average for each hour from Monday's first on. Nothing for one that the history lacks.
using Week = std::array<std::optional<double>, 168>;
Week weekOf(const std::vector<Segment>& segments);

/// The slope of the least-squares line, as a share of the average for each month.
double trendOf(const std::vector<Segment>& segments);
/// Whether the line through the weekly averages slopes by more than twice its standard error. It takes four weeks.
bool hasClearTrend(const std::vector<Segment>& segments);

/// How far demand could be off after a year, as `demand_uncertainty` means it, from how the four-week averages moved
/// over twelve weeks, beside their trend. It takes 24 weeks.
std::optional<double> uncertaintyOf(const std::vector<Segment>& segments);

} // namespace rackoner::importing
