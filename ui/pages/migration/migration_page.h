#pragma once

#include "ui/document/workbench.h"

namespace rackoner {

/// How and when to move to an option.
QWidget* makeMigrationPage(Workbench& bench);

} // namespace rackoner
