#pragma once

#include "ui/document/workbench.h"

class QWidget;

namespace rackoner {

/// Shows which of the scenario's prices the catalog now has otherwise, and applies those that the user accepts.
void checkScenarioAgainstCatalog(Workbench& bench, QWidget* parent);

} // namespace rackoner
