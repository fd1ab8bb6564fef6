#pragma once

#include <QWidget>

namespace rackoner {

/// What can be imported, and how to get it.
QWidget* makeImportGuide();
/// They show the queries that reduce a bill where it is kept.
QWidget* makeQueryButtons();

} // namespace rackoner
