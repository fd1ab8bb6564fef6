#pragma once

#include <QWidget>

namespace rackoner {

/// What can be imported, and how to get it.
QWidget* makeImportGuide();

} // namespace rackoner
