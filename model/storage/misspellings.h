#pragma once

#include <QStringList>

#include <nlohmann/json_fwd.hpp>

namespace rackoner {

/// Renames each unknown key of a scenario file that is a near miss of a known one which its object lacks, and returns
/// a sentence for each. A key that begins with no letter, such as "_setup_cost", is taken to be meant as it stands.
QStringList correctMisspeltKeys(nlohmann::json& root);

} // namespace rackoner
