#pragma once

#include "ui/document/store.h"

namespace rackoner {

/// The catalog's instance types, to which the user can add.
QWidget* makeInstanceTypesView(Store& store);
/// Asks for a type's GPUs, and stores it.
void askForInstanceType(Store& store, const QString& name, QWidget* parent);

} // namespace rackoner
