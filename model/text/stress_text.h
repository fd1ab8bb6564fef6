#pragma once

#include "model/text/text_table.h"

namespace rackoner {

/// Of the standard stresses, and then the user's own.
QStringList stressNames(const Scenario& scenario);
/// What one of the user's stresses changes.
QString stressDescription(const Scenario& scenario, const OwnStress& stress);

/// Options against stresses, in present cost, with each option's worst regret. `stresses` go with `stressNames`.
TextTable stressTable(const Evaluation& evaluation, const std::vector<StressedCosts>& stresses);
QString stressTableKey(const std::vector<StressedCosts>& stresses);
/// Which eligible option has the smallest worst regret. Empty if none is eligible.
QString leastRegretSentence(const Evaluation& evaluation, const std::vector<StressedCosts>& stresses);

/// What each stress does to one row, and who would then be cheaper.
TextTable stressesOfPlan(const Evaluation& evaluation, const std::vector<StressedCosts>& stresses, int row);

/// The standard stress that leaves an eligible row furthest behind, and the one that costs it most.
QStringList worstStressSentences(const Evaluation& evaluation, int row);

} // namespace rackoner
