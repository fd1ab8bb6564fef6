#pragma once

#include "ui/document/workbench.h"

namespace rackoner {

enum class ReliabilityView { Losses, Stack, Curves, Responses };

/// What failures cost, and what can be done about them.
QWidget* makeReliabilityPage(Workbench& bench);

} // namespace rackoner
