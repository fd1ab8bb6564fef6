#pragma once

#include "model/base/job_control.h"
#include "model/scenario/edits/parameter.h"

namespace rackoner {

/// Two numbers of a scenario, each along its scale.
struct Plane {
    Parameter x;
    Parameter y;
    Scale xScale;
    Scale yScale;

    Plane(const Scenario& scenario, const Parameter& across, const Parameter& up);

    /// The scenario at that place, or nothing if it would not be valid there. Spend is set last, so that it is what
    /// its axis says whatever the other number is.
    std::optional<Scenario> at(const Scenario& scenario, double xValue, double yValue) const;
    /// The same, with values as round as someone would type them.
    std::optional<Scenario> around(const Scenario& scenario, double xValue, double yValue) const;
    /// Whether the two scenarios differ only by their place on it, and so have the same map.
    bool joins(const Scenario& first, const Scenario& second) const;
};

/// Who wins where, with every option sized afresh.
struct WinnerMap {
    struct Cell {
        bool valid = false;
        std::optional<int> winner;
        std::optional<int> runnerUp;
        bool closeCall = false;
        double cost = 0;
        double runnerUpCost = 0;
    };

    Plane plane;
    /// Cells along each side.
    int size = 0;
    /// Row by row, from the bottom. Each is the value at its middle.
    std::vector<Cell> cells;

    const Cell& at(int column, int row) const { return cells[row * size + column]; }
};

/// Nothing if it was stopped.
std::optional<WinnerMap> winnerMap(const Scenario& scenario, const Plane& plane, int size,
                                   const JobControl& control = {});

/// The sizes by which a map sharpens, the coarsest first.
std::vector<int> mapSizes(const Scenario& scenario);

} // namespace rackoner
