#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

// The ways in which people say how demand or a price will go on.

struct GrowthPhase {
    double monthlyRate = 0;
    int months = 12;

    bool operator==(const GrowthPhase&) const = default;
};

constexpr int mostGrowthPhases = 6;

/// Month 1 is the average itself, and each phase then compounds for its months.
MonthlyFactors factorsOf(const QList<GrowthPhase>& phases);
/// Nothing unless the factors are those of a few phases.
std::optional<QList<GrowthPhase>> phasesOf(const MonthlyFactors& factors);

/// Price steps that change the price by that share after each year of the term.
Tiers yearlySteps(double change, int termMonths);

/// The average becomes that of the first month with any demand. Throws Error if there is none.
void setDemandByMonth(Workload& work, const QList<double>& gpus);

} // namespace rackoner
