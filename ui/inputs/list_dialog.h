#pragma once

#include "ui/document/document.h"

namespace rackoner {

/// Whether the input is a list that is edited in a dialog, and not typed as one line.
bool hasListDialog(const Input& input);

/// For a ramp, price steps, extra costs, a forecast or a campaign's dates.
void openListDialog(Document& document, const InputRef& ref, QWidget* parent);

} // namespace rackoner
