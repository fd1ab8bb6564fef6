#pragma once

#include "ui/document/workbench.h"

#include <QWidget>

namespace rackoner {

/// Any plan's cash, accounts, funding, loans and tax.
QWidget* makeMoneyPage(Workbench& bench);

} // namespace rackoner
