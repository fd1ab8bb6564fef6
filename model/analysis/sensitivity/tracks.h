#pragma once

#include "model/analysis/sensitivity/sweep.h"

namespace rackoner {

/// A stretch of a slider on which one option wins, or none is eligible. `from` and `to` are stops, both included.
struct TrackSegment {
    double from = 0;
    double to = 0;
    std::optional<int> winner;

    bool operator==(const TrackSegment&) const = default;
};

/// A move of one slider that changes the verdict.
struct Flip {
    Slider slider = Slider::Utilization;
    double from = 0;
    double to = 0;
    std::optional<int> winner;
    /// The move sets a measured curve aside, which may be all that changes the verdict.
    bool leavesMeasuredCurve = false;
};

struct Tracks {
    /// Stretches past the scenario's limits have no segment.
    PerSlider<std::vector<TrackSegment>> segments;
    /// The smallest such move, in proportion to the value. A level of compliance counts as a doubling.
    std::optional<Flip> nearestFlip;
    /// Each change was narrowed down to a stop. Otherwise a nearer change may lie between those that were.
    bool complete = false;
};

constexpr int everyStop = 10'000;

/// Who wins along each slider, from at most `pointCount` of its stops and the place where it stands.
Tracks tracks(const Scenario& scenario, const Steering& steering, const PerSlider<Scale>& scales,
              int pointCount = everyStop, const StopRequest& stop = neverStop);

/// One of them, from all of its stops. `winner` is the scenario's own.
std::vector<TrackSegment> trackOf(const Scenario& scenario, Slider slider, const Steering& steering,
                                  std::optional<int> winner, const StopRequest& stop);

PerSlider<Scale> sliderScales(const Scenario& scenario, int workload);

} // namespace rackoner
