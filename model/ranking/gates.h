#pragma once

#include "model/costs/cash_flow.h"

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
    RuledOut,
    Unserved,
    NeverStarts
};
std::span<const Choice> choicesOf(Gate);

/// Work left to others counts from this share on.
constexpr double negligibleShortfall = 1e-6;

/// Why an option is excluded. An option has at most one for each gate, in the order of the gates.
struct Exclusion {
    Gate gate = Gate::Compliance;
    /// What there is and what was asked for, where the gate compares numbers.
    double actual = 0;
    double limit = 0;
    /// For the gates that test a place against a workload: the option where that work may run, and the workload.
    int host = 0;
    int workload = 0;
    /// The hardware gate failed on the job's size, not on memory.
    bool jobTooLarge = false;
};

/// The gates that a hybrid can pass or fail by its size: staff, up front and budget.
std::vector<Exclusion> sizeExclusions(const PlainTerms& terms, const Placement& placement, const Plan& plan,
                                      const CashFlow& flow);

std::vector<Exclusion> exclusions(const PlainTerms& terms, const Placement& placement, const Plan& plan,
                                  const CashFlow& flow);

} // namespace rackoner
