#pragma once

#include "model/scenario/scenario.h"

#include <vector>

namespace rackoner {

/// A regime and the rung that it suggests. The last word belongs to the user and their counsel.
struct Regulation {
    QString name;
    Rung suggests = Rung::None;
};

std::vector<Regulation> regulations();

/// What a rung asks of a provider, in one sentence.
QString rungMeaning(Rung rung);

} // namespace rackoner
