#pragma once

#include "ui/document/store.h"

namespace rackoner {

/// Shows what price lists hold, and adds it to the catalog if the user agrees.
void importPrices(Store& store, const QStringList& paths, QWidget* parent);

} // namespace rackoner
