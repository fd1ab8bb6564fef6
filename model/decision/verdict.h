#pragma once

#include "model/analysis/risk/stresses.h"

namespace rackoner {

enum class Grade { Robust, Sensitive, CloseCall };
std::span<const Choice> choicesOf(Grade);

/// The recommendation, and the options that qualify it. All are rows of the scenario.
struct Verdict {
    std::optional<int> winner;
    std::optional<Grade> grade;
    /// The next cheapest eligible option that is a different plan.
    std::optional<int> runnerUp;
    /// That the winner is the cheapest in a simulated future, to about a tenth. Only where a rival is near enough to
    /// matter.
    std::optional<double> chance;
    /// Empty without a winner.
    std::vector<StressOutcome> stresses;
    /// If an elastic option other than today wins: the best eligible dedicated one.
    std::optional<int> bestDedicated;
    /// The cheapest excluded option, if it is cheaper than the winner.
    std::optional<int> cheaperExcluded;
    /// If nothing is eligible: the cheapest option that fails only one gate.
    std::optional<int> nearMiss;

    /// The stress that leaves that row furthest behind. Null if it wins under all.
    const StressOutcome* worstUpset(int row) const;
};

/// Rounded, but never up to a chance that would give another grade.
int tenthsOf(double chance);

Verdict verdictOf(const Forecast& forecast, const Ranking& ranking);

} // namespace rackoner
