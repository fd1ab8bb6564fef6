#pragma once

namespace rackoner {

/// Installs the English plural forms, which turn "%n month(s)" into "1 month" or "12 months".
/// Call it once, after the application object exists.
void installEnglish();

} // namespace rackoner
