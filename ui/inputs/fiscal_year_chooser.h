#pragma once

#include "ui/document/document.h"

#include <QComboBox>

namespace rackoner {

/// The month in which the fiscal year starts, live and undoable. Its accessible name is its label.
QComboBox* makeFiscalYearChooser(Document& document);

} // namespace rackoner
