#pragma once

#include "model/costs/capacity/usage.h"
#include "model/costs/pricing/books.h"
#include "model/costs/pricing/net_price.h"

namespace rackoner {

/// GPUs that are paid for by the hour, at each month's price.
template <Arithmetic N>
struct MeteredPricing {
    const ForecastOf<N>& forecast;
    Reading<N, Option> offer;

    void postMonths(Books<N>& books, const Usage<N>& usage) const
    {
        books.monthly(charges::meteredGpus, usage.gpuHours * netPriceOf(offer) * forecast.priceIndex().delayed());
    }
};

} // namespace rackoner
