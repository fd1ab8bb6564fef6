#pragma once

#include "model/analysis/migration/signing.h"
#include "model/decision/reconciliation.h"
#include "model/decision/verdict.h"

namespace rackoner {

/// What the verdict costs more than the best option would at a lower level of compliance.
struct ComplianceCost {
    ComplianceLevel against = ComplianceLevel::None;
    double extra = 0;
};

/// A scenario and all that follows from it. It holds data only: model/text turns it into sentences.
struct Evaluation {
    Scenario scenario;
    int today = 0;
    /// For each of the scenario's rows.
    std::vector<OptionResult> options;
    /// Eligible rows by present cost, the winner first, and then the excluded ones likewise. A holding's row is left
    /// out where it repeats another.
    std::vector<int> order;
    Verdict verdict;
    Matrix matrix;
    Reconciliation reconciliation;
    /// Against the next level down, and then against none. Only those that cost something.
    std::vector<ComplianceCost> complianceCosts;
    /// Only from `evaluateWithTiming`.
    std::optional<BetterSigning> betterSigning;

    QString nameOf(int row) const { return scenario.rowName(row); }
    /// All options in the order of their rows, for what concerns an offer and not a plan.
    std::vector<int> optionsByRank() const;
};

/// Under this goodput on today's option, every other figure leans heavily on it.
constexpr double doubtfulGoodput = 0.5;

/// A pure function of a valid scenario. The matrix describes `workload`, or else the largest one.
Evaluation evaluate(const Scenario& scenario, std::optional<int> workload = {});

/// Also tries every month of signature, which takes some tens of times as long.
Evaluation evaluateWithTiming(const Scenario& scenario, std::optional<int> workload = {},
                              const StopRequest& stop = neverStop);

} // namespace rackoner
