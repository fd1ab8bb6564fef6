#pragma once

#include "ui/document/document.h"

namespace rackoner {

/// What to do in each phase of a move, with ticks and notes that are part of the scenario.
QWidget* makeChecklist(Document& document);

} // namespace rackoner
