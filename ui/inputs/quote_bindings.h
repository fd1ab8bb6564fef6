#pragma once

#include "ui/inputs/input_control.h"

namespace rackoner {

/// The usual binding, except that a price is shown and typed in the vendor's unit, and stays as quoted when the size
/// of the node changes.
Binding quoteBinding(const InputRef& ref);

/// Keeps the control in italics while its value is an estimate.
void slantEstimate(InputControl& control, const Document& document);

} // namespace rackoner
