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

/// The standard stress that leaves the winner furthest behind, and the one that costs most, in money.
QStringList worstStressSentences(const Evaluation& evaluation);

} // namespace rackoner
