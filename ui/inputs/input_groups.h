#pragma once

#include "model/scenario/inputs/inputs.h"

namespace rackoner {

/// Inputs that are edited together.
struct InputGroup {
    QString title;
    /// Folded away at first.
    bool advanced = false;
    std::vector<const Input*> inputs;
};

/// For a workload, an option or, with Section::Top, all that a scenario has one of but the matrix's thresholds.
std::vector<InputGroup> inputGroups(Section section);

} // namespace rackoner
