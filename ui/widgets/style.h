#pragma once

namespace rackoner {

/// Gives the application its flat look, font and palette. Call it before any widget exists.
/// A default push button is drawn filled, and a flat one like a link.
void applyStyle();

} // namespace rackoner
