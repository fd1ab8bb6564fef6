#pragma once

#include "model/base/format.h"
#include "model/scenario/inputs/input.h"

// Tiers, periods, factors, speeds and extra costs as one line of text. Semicolons part the entries, and colons an
// entry's cells: "10 TB: $0.085; 50: 0.07".

namespace rackoner {

/// Throws Error. The list may still break the rules of list_rules.h.
Value parseListValue(const QString& text, const Input& input, const Format& format);

QString listText(const Value& value, const Input& input, const Format& format);

} // namespace rackoner
