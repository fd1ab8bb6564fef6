#pragma once

#include <vector>

namespace rackoner {

/// A range of values laid out along a slider, an axis or a scan.
struct Scale {
    double low = 0;
    double high = 1;
    bool logarithmic = false;
    /// The distance between the stops of a linear scale.
    double step = 0.01;

    /// From 0 at `low` to 1 at `high`.
    double positionOf(double value) const;
    double valueAt(double position) const;
    Scale stretchedTo(double value) const;

    /// The round values at which a slider comes to rest, both ends included, in ascending order.
    std::vector<double> stops() const;
    /// At most `count` of the stops, evenly spread, with both ends, and `value` in its place among them.
    std::vector<double> someStopsAnd(double value, int count) const;

    bool operator==(const Scale&) const = default;
};

} // namespace rackoner
