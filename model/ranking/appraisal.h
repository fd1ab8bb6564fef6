#pragma once

#include "model/base/small_list.h"
#include "model/costs/plan/decisions.h"
#include "model/costs/plan/gates.h"

namespace rackoner {

/// A plan's present cost in each future.
struct Expectation {
    double presentCost = 0;
    double lowCost = 0;
    double highCost = 0;
    /// What plans are ranked by.
    double expectedCost = 0;
    /// For each signing: when its first tranche is left in the low future. Empty if none is.
    SmallList<int, 1> leftAt = {};

    /// What it costs to be tied to orders that the demand may not bear out.
    double allowance() const { return expectedCost - presentCost; }
    Decisions inLowFuture(Decisions decisions) const;
};

/// A plan, sized, priced and put through the gates.
struct Appraisal : Expectation {
    /// What has come out for one of its signings.
    struct Leeway {
        SizeRange sizes = {};
        SmallList<int, 4> stops = {};
        /// That preparation and hiring allow.
        int firstMonth = 0;
    };

    Decisions decisions;
    SmallList<Leeway, 1> leeway;
    /// The first tranche of the option that leads. 0 for elastic options.
    double capacityGpus = 0;
    std::vector<Exclusion> exclusions;
    /// Its lead runs less than the least share of its work.
    bool isToken = false;
    /// What it would cost as such a token, if that is less.
    std::optional<double> costAsToken;
    /// How much it takes to run: a contract or a new site counts twice as much as a site that is in use already.
    int complexity = 0;

    bool eligible() const { return exclusions.empty(); }
    /// The option that stands for it: its lead, or else the one that the largest workload is counted in.
    int mainOption(const Scenario& scenario) const
    {
        return decisions.signings.isEmpty() ? scenario.runsOn(scenario.largestWorkload())
                                            : decisions.signings.front().option;
    }
};

} // namespace rackoner
