#pragma once

namespace rackoner {

/// Tells screen readers what the widgets are that paint themselves, and the sliders' real values.
void installAccessibility();

} // namespace rackoner
