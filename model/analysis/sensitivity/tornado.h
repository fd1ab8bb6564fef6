#pragma once

#include "model/analysis/sensitivity/flips.h"
#include "model/base/job_control.h"

namespace rackoner {

/// What moves the winner's lead over the best of the others, one number at a time, with every option sized afresh.
struct Tornado {
    struct End {
        double value = 0;
        double lead = 0;
    };

    struct Bar {
        Parameter parameter;
        End low;
        End high;
        /// Its ends are the user's own range, and not the offered one.
        bool ownRange = false;
        std::optional<VerdictFlip> flip = {};
    };

    /// Without a winner and a rival there are no bars.
    std::optional<int> winner;
    double lead = 0;
    /// The widest first. Numbers that are 0, and those that leave the lead as it is, are left out.
    std::vector<Bar> bars;
};

/// Nothing if it was stopped.
std::optional<Tornado> tornado(const Scenario& scenario, int mostBars, const JobControl& control = {});

} // namespace rackoner
