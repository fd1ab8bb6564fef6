#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace rackoner {

/// Asks for the rate, and then converts every sum to `currency` as one undoable step.
void askToConvert(Document& document, const QString& currency, QWidget* parent);

} // namespace rackoner
