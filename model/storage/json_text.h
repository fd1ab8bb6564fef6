#pragma once

#include "model/scenario/kept_keys.h"

#include <QByteArray>

#include <nlohmann/json.hpp>

namespace rackoner {

/// Parses UTF-8, or UTF-16 with a byte order mark. Throws Error for broken JSON, with its line and column, and for a
/// key that stands twice in one object, since either value may be the one that was meant.
nlohmann::json parseJson(const QByteArray& bytes);

/// Of a JSON string.
QString textOf(const nlohmann::json& json);
/// As the file has it, in one line.
QString dumped(const nlohmann::json& json);
/// Null if the key is absent, or if this is no object.
const nlohmann::json& member(const nlohmann::json& object, const char* key);

/// Whole numbers are written without a decimal point.
nlohmann::ordered_json numberJson(double number);

/// Adds a key that the object does not have yet.
void appendKept(nlohmann::ordered_json& object, const KeptKey& kept);

} // namespace rackoner
