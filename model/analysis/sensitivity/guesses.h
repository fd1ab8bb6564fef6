#pragma once

#include "model/analysis/sensitivity/flips.h"
#include "model/ranking/ranking.h"

namespace rackoner {

/// An assumed or estimated input that changes the verdict within the range that is offered for it.
struct Guess {
    Parameter parameter;
    /// The end of that range, and the row that wins there.
    double at = 0;
    int winner = 0;
};

/// Up to three, those that matter most first.
std::vector<Guess> decidingGuesses(const Forecast& forecast, const Ranking& ranking,
                                   const StopRequest& stop = neverStop);

} // namespace rackoner
