#pragma once

#include "model/ranking/search.h"

namespace rackoner {

/// The cheapest eligible plan that no other row may hold: several contracts, one beside a holding that is renewed, or
/// one that runs little of its work. `rows` has the findings of all the other rows. Nothing if none comes near them.
std::optional<Appraisal> bestMix(const Search& search, std::span<const Search::Findings> rows);

} // namespace rackoner
