#pragma once

#include "model/scenario/inputs/input.h"

#include <nlohmann/json_fwd.hpp>

namespace rackoner {

/// A file with more unknown keys than this was not typed, and comparing them all would take minutes.
constexpr int mostProofreadKeys = 5000;

/// The key of the input that an unknown key is a near miss of. Empty if there is none.
QString inputMeantBy(const QString& key, const nlohmann::json& value, Section section);

/// Renames each unknown key of a scenario file that is a near miss of a known one which its object lacks, and returns
/// a sentence for each. A key that begins with no letter, such as "_setup_cost", is taken to be meant as it stands.
QStringList correctMisspeltKeys(nlohmann::json& root);

} // namespace rackoner
