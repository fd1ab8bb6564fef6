#pragma once

#include "model/analysis/sensitivity/crossover.h"

namespace rackoner {

/// Which curves a chart asks for.
struct CurveRequest {
    Slider slider = Slider::Utilization;
    Scale scale;
    Steering steering;
    /// The option whose break-even against today is wanted. Without one, the cheapest that has a break-even.
    std::optional<int> focus;

    bool operator==(const CurveRequest&) const = default;
};

/// Every row's expected cost along a slider.
struct CostCurves {
    CurveRequest request;
    Sweep points;
    std::vector<Crossover> verdictChanges;
    /// Of one option against today.
    std::vector<Crossover> breakEvens;
};

constexpr int fullCurvePoints = 101;

/// As many as suit the effort of ranking it.
int curvePointsFor(const Scenario& scenario);

CostCurves costCurves(const Scenario& scenario, const CurveRequest& request, int pointCount = fullCurvePoints,
                      const StopRequest& stop = neverStop);

} // namespace rackoner
