#pragma once

#include "model/scenario/scenario.h"

#include <vector>

namespace rackoner {

/// A regime and the level that it suggests. The last word belongs to the user and their counsel.
struct Regulation {
    QString name;
    ComplianceLevel suggests = ComplianceLevel::None;
};

std::vector<Regulation> regulations();

/// What a level asks of a provider, in one sentence.
QString complianceMeaning(ComplianceLevel level);

} // namespace rackoner
