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
    /// That the winner is the cheapest in a simulated future, to about a tenth until a second look refines it. Only
    /// where a rival is near enough to matter.
    std::optional<double> chance;
    /// Empty without a winner.
    std::vector<StressOutcome> stresses;
    /// If an elastic option other than today wins: the best eligible dedicated one.
    std::optional<int> bestDedicated;
    /// The cheapest excluded option, if it is cheaper than the winner.
    std::optional<int> cheaperExcluded;
    /// If nothing is eligible: the cheapest option that fails only one gate.
    std::optional<int> nearMiss;

    /// The grade stays, so that it is the same wherever it is shown.
    void refineChance(std::optional<double> better);
    /// The stress that leaves that row furthest behind. Null if it wins under all.
    const StressOutcome* worstUpset(int row) const;
};

/// Rounded, but never up to a chance that would give another grade.
int tenthsOf(double chance);

Verdict verdictOf(const Forecast& forecast, const Ranking& ranking);
/// With the stresses and the chance, which it rests on.
void addGrade(Verdict& verdict, const Forecast& forecast, const Ranking& ranking);

} // namespace rackoner
