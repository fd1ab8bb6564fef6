#pragma once

#include "model/base/choice.h"
#include "model/scenario/scenario.h"

#include <vector>

namespace rackoner {

enum class Gate {
    Compliance,
    Residency,
    Latency,
    Preemption,
    Hardware,
    Goodput,
    Staff,
    Upfront,
    Term,
    Budget,
    Runway,
    RuledOut,
    Unserved,
    NeverStarts
};
std::span<const Choice> choicesOf(Gate);

/// Why a plan is excluded. A plan has at most one for each gate, in the order of the gates.
struct Exclusion {
    Gate gate = Gate::Compliance;
    /// What there is and what was asked for, where the gate compares numbers.
    double actual = 0;
    double limit = 0;
    /// For the gates that test where work runs: that option, and the workload.
    int host = 0;
    int workload = 0;
    /// The hardware gate failed on the job's size, not on memory.
    bool jobTooLarge = false;
    /// Or because none of its work can run on its GPU model.
    bool runsNothing = false;
    /// The runway gate failed on what is due at signature.
    bool cannotSign = false;
};

/// Adds the gates that keep a workload off an option, unless `found` has them already.
void testHost(const Scenario& scenario, int host, int workload, double goodput, std::vector<Exclusion>& found);

} // namespace rackoner
