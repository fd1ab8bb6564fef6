#pragma once

#include "ui/style/theme.h"

namespace rackoner {

/// Gives the application its flat look and font. Call it before any widget exists.
/// A default push button is drawn filled, and a flat one like a link.
void applyStyle();
/// For the widgets that are made from now on.
void applyScheme(Scheme scheme);

} // namespace rackoner
