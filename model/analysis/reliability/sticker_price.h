#pragma once

#include "model/analysis/sensitivity/crossover.h"

namespace rackoner {

/// Two offers at the price of the more reliable one.
struct StickerComparison {
    int reliable = 0;
    int other = 0;
    /// Of each: the share of its GPU-hours that does useful work, over all workloads, spares counted.
    double reliableShare = 1;
    double otherShare = 1;
    /// False for a node's price against an hour's, which each then keep their own.
    bool samePrice = true;
    Scenario atOnePrice;
    /// The price of `other`, after any discount, at which both have the same present cost.
    std::optional<double> breakEven = {};
};

StickerComparison compareAtOnePrice(const Scenario& scenario, OptionPair pair, const StopRequest& stop = neverStop);

/// The option whose useful share is furthest from that of `option`, among those that are priced in the same unit if
/// there are any.
int mostUnlikeInReliability(const Scenario& scenario, int option);

} // namespace rackoner
