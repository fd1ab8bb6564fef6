#pragma once

#include "ui/document/workbench.h"

#include <QWidget>

namespace rackoner {

/// What we have, what we need, and how each plan meets that over time.
QWidget* makeFleetPage(Workbench& bench);

} // namespace rackoner
