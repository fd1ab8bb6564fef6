#pragma once

#include "model/analysis/sensitivity/sweep.h"

namespace rackoner {

/// A value of one number at which the verdict is another.
struct VerdictFlip {
    double at = 0;
    std::optional<int> winner;
};

/// Where `winner` ends, between a value at which it is the `same` and a known `flip`.
VerdictFlip narrowedFlip(const Scenario& scenario, const Parameter& parameter, std::optional<int> winner, double same,
                         VerdictFlip flip, const StopRequest& stop);

/// The nearest within the number's usual range, on either side of its value.
std::optional<VerdictFlip> nearestFlip(const Scenario& scenario, const Parameter& parameter,
                                       const StopRequest& stop = neverStop);

/// The highest price, after its discount, at which an option would be the verdict: to the cent for a GPU-hour, and to
/// a hundred for a node. Nothing if no price below its own would do.
std::optional<double> winningPrice(const Scenario& scenario, int option, const StopRequest& stop = neverStop);

} // namespace rackoner
