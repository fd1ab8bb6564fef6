#pragma once

#include "model/analysis/sensitivity/sweep.h"

namespace rackoner {

/// A value at which two options change places.
struct Crossover {
    double at = 0;
    int cheaperBelow = 0;
    int cheaperAbove = 0;
};

struct OptionPair {
    int first = 0;
    int second = 0;
};

/// Scans the scale and refines each change of sign. Whole nodes make costs step, so there may be none or several.
std::vector<Crossover> findCrossovers(const Scenario& scenario, const Parameter& parameter, const Scale& scale,
                                      OptionPair pair);

/// The same from a sweep that is already made, refined to about four digits.
std::vector<Crossover> crossoversIn(std::span<const SweepPoint> points, const Scenario& scenario,
                                    const Parameter& parameter, OptionPair pair, const StopRequest& stop);

/// The crossovers at which the verdict changes. A change that a gate causes is none.
std::vector<Crossover> verdictCrossovers(const Sweep& points, const Scenario& scenario, const Parameter& parameter,
                                         const StopRequest& stop);

/// One scan of two options, as `rackoner crossover` runs it.
struct CrossoverScan {
    QString key;
    Parameter parameter;
    Scale scale;
    OptionPair pair;
    std::vector<Crossover> crossovers;
};

} // namespace rackoner
