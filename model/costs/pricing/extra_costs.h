#pragma once

#include "model/costs/numbers/reading.h"

namespace rackoner {

/// The sum of an option's own monthly costs, or of its shares of the bill.
template <Arithmetic N>
N extraCostsOf(const Reading<N, Option>& offer, ExtraCost::Basis basis)
{
    N sum = 0;
    for (int i = 0; i < countOf(offer->extraCosts); ++i)
        sum = offer->extraCosts[i].basis == basis ? sum + offer.extraCost(i) : sum;
    return sum;
}

} // namespace rackoner
