#pragma once

#include "model/scenario/inputs/input.h"

#include <nlohmann/json_fwd.hpp>

namespace rackoner {

/// In an option: the object with what was typed for other kinds than its own.
inline constexpr auto otherKindsKey = "other_kinds";

/// Nothing if the JSON has the wrong shape, or is a number out of range. A list may still break its rules.
std::optional<Value> toValue(const nlohmann::json& json, const Input& input);

/// Null for a value that is not set.
nlohmann::ordered_json toJson(const Value& value, const Input& input);

} // namespace rackoner
