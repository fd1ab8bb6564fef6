#include "model/analysis/sensitivity/tracks.h"

#include "model/ranking/ranking.h"

namespace rackoner {

Tracks tracks(const Scenario& scenario, const Steering& steering, const PerSlider<Scale>& scales, int pointCount,
              const StopRequest& stop)
{
    const std::optional<int> winner = rank(Forecast(scenario)).winner;
    Tracks found;
    found.complete = pointCount >= everyStop;
    double shortest = std::numeric_limits<double>::infinity();
    for (const Slider slider : allSliders) {
        const Scale& scale = scales[slider];
        const double current = sliderValue(scenario, slider, steering.workload);
        std::vector<TrackSegment>& segments = found.segments[slider];
        for (const SweepPoint& point :
             sweep(scenario, {slider, steering}, scale.someStopsAnd(current, pointCount), stop)) {
            if (segments.empty() || segments.back().winner != point.winner)
                segments.push_back({point.at, point.at, point.winner});
            segments.back().to = point.at;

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
