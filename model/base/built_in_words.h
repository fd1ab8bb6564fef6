#pragma once

#include <QString>

namespace rackoner {

/// In the current language if it is a name or a source that Rackoner ships, and otherwise as it is. Sources are stored
/// in English and pass through this to be shown, so that they follow the reader. Names pass through it once, on their
/// way into a scenario, and are then the user's.
QString builtInWords(const QString& english);

/// Whether Rackoner wrote this, and not a user.
bool areBuiltInWords(const QString& text);

/// Whether it is one of them.
bool isBuiltIn(const QString& text);

} // namespace rackoner
