#pragma once

#include <QByteArray>

#include <nlohmann/json.hpp>

namespace rackoner {

/// Parses UTF-8, or UTF-16 with a byte order mark. Throws Error for broken JSON, with its line and column, and for a
/// key that stands twice in one object, since either value may be the one that was meant.
nlohmann::json parseJson(const QByteArray& bytes);

} // namespace rackoner
