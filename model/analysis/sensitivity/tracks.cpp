#include "model/analysis/sensitivity/tracks.h"

#include "model/analysis/effort.h"
#include "model/ranking/ranking.h"

#include <map>

namespace rackoner {

namespace {

/// Where each ranking is a search, only some of the stops are tried, and then those between two that differ.
Sweep sweepOfTrack(const Scenario& scenario, const Parameter& parameter, const std::vector<double>& stops,
                   const SweepPoint& current, int stride, const StopRequest& stop)
{
    std::map<int, SweepPoint> tried;
    std::vector<int> next;
    for (int i = 0; i < countOf(stops); ++i) {
        if (stops[i] == current.at && parameter.at(scenario, current.at))
            tried.emplace(i, current);
        else if (i % stride == 0 || i + 1 == countOf(stops))
            next.push_back(i);
    }
    while (!next.empty()) {
        const size_t known = tried.size();
        for (const int i : std::exchange(next, {})) {
            for (SweepPoint& point : sweep(scenario, parameter, {stops[i]}, stop))
                tried.emplace(i, std::move(point));
        }
        for (auto low = tried.begin(); tried.size() > known && std::next(low) != tried.end(); ++low) {
            if (const auto high = std::next(low);
                high->first - low->first > 1 && high->second.winner != low->second.winner)
                next.push_back(std::midpoint(low->first, high->first));
        }
    }
    Sweep points;
    for (auto& [index, point] : tried)
        points.push_back(std::move(point));
    return points;
}

Sweep pointsOfTrack(const Scenario& scenario, Slider slider, const Steering& steering, const Scale& scale,
                    std::optional<int> winner, int pointCount, const StopRequest& stop)
{
    SweepPoint here;
    here.at = sliderValue(scenario, slider, steering.workload);
    here.winner = winner;
    const std::vector<double> stops = scale.someStopsAnd(here.at, pointCount);
    const int stride = searchEffortOf(scenario) > notableEffort ? 1 + countOf(stops) / 12 : 1;
    return sweepOfTrack(scenario, {slider, steering}, stops, here, stride, stop);
}

std::vector<TrackSegment> segmentsOf(const Sweep& points)
{
    std::vector<TrackSegment> segments;
    for (const SweepPoint& point : points) {
        if (segments.empty() || segments.back().winner != point.winner)
            segments.push_back({point.at, point.at, point.winner});
        segments.back().to = point.at;
    }
    return segments;
}

} // namespace

std::vector<TrackSegment> trackOf(const Scenario& scenario, Slider slider, const Steering& steering,
                                  std::optional<int> winner, const StopRequest& stop)
{
    return segmentsOf(pointsOfTrack(scenario, slider, steering, sliderScale(scenario, slider, steering.workload),
                                    winner, everyStop, stop));
}

Tracks tracks(const Scenario& scenario, const Steering& steering, const PerSlider<Scale>& scales, int pointCount,
              const StopRequest& stop)
{
    const std::optional<int> winner = rank(Forecast(scenario)).winner;
    Tracks found;
    found.complete = pointCount >= everyStop;
    double shortest = std::numeric_limits<double>::infinity();
    for (const Slider slider : allSliders) {
        const double current = sliderValue(scenario, slider, steering.workload);
        const Sweep points = pointsOfTrack(scenario, slider, steering, scales[slider], winner, pointCount, stop);
        found.segments[slider] = segmentsOf(points);
        for (const SweepPoint& point : points) {
            const double distance =
                slider == Slider::Compliance ? std::abs(point.at - current) : std::abs(std::log2(point.at / current));
            if (point.winner != winner && point.at != current && distance < shortest) {
                shortest = distance;
                found.nearestFlip =
                    Flip{slider, current, point.at, point.winner, leavesMeasuredCurve(scenario, slider, steering)};
            }
        }
    }
    return found;
}

PerSlider<Scale> sliderScales(const Scenario& scenario, int workload)
{
    PerSlider<Scale> scales;
    for (const Slider slider : allSliders)
        scales[slider] = sliderScale(scenario, slider, workload);
    return scales;
}

} // namespace rackoner
