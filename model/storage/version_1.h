#pragma once

#include <QStringList>

#include <nlohmann/json_fwd.hpp>

namespace rackoner {

/// Turns a version 1 file into one of version 2 with the same results. Nothing else knows of version 1. Returns a
/// warning for each key that was set aside.
QStringList upgradeVersion1(nlohmann::json& root);

} // namespace rackoner
