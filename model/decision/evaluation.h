#pragma once

#include "model/decision/reconciliation.h"
#include "model/decision/second_look.h"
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
    /// GPU prices against today's, at each time up to the horizon.
    std::vector<double> priceIndex;
    /// For each of the scenario's rows, and for the best mix if that wins.
    std::vector<OptionResult> options;
    /// Eligible rows by expected cost, the winner first, and then the excluded ones likewise. A holding's row is left
    /// out where it repeats another.
    std::vector<int> order;
    Verdict verdict;
    Matrix matrix;
    Reconciliation reconciliation;
    /// Against the next level down, and then against none. Only those that cost something.
    std::vector<ComplianceCost> complianceCosts;
    /// Only from `evaluateInFull`.
    SecondLook secondLook;

    QString nameOf(int row) const { return scenario.rowName(row); }
    int mainOption(int row) const { return options[row].mainOption(scenario); }
    /// That row if there is one, which the best mix may no longer be, or else the first in the order.
    int rowOrFirst(std::optional<int> row) const { return row && *row < countOf(options) ? *row : order.front(); }
    /// The plan that a row is up against: the runner-up for the winner, and the winner for any other.
    std::optional<int> rivalOf(int row) const { return row == verdict.winner ? verdict.runnerUp : verdict.winner; }
    /// All options in the order of their rows, for what concerns an offer and not a plan.
    std::vector<int> optionsByRank() const;
};

/// Under this goodput on today's option, every other figure leans heavily on it.
constexpr double doubtfulGoodput = 0.5;

/// A pure function of a valid scenario. The matrix describes `workload`, or else the largest one.
Evaluation evaluate(const Scenario& scenario, std::optional<int> workload = {});

/// Its two halves. The first has all that a chart needs, and the second adds the grade and what compliance costs.
Evaluation evaluatePlans(const Scenario& scenario, std::optional<int> workload = {});
Evaluation graded(Evaluation plans);

/// With a second look, which takes some tens of times as long.
Evaluation evaluateInFull(const Scenario& scenario, std::optional<int> workload = {},
                          const StopRequest& stop = neverStop);

} // namespace rackoner
