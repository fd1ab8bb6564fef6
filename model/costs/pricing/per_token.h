#pragma once

#include "model/costs/capacity/usage.h"
#include "model/costs/pricing/books.h"
#include "model/scenario/tokens.h"

namespace rackoner {

/// A hosted API, which is paid for the tokens of the work that it gets.
template <Arithmetic N>
struct TokenPricing {
    const ForecastOf<N>& forecast;
    Reading<N, Option> offer;

    void postMonths(Books<N>& books, const Usage<N>& usage) const
    {
        Series<N> bill;
        for (int w = 0; w < forecast.workloadCount(); ++w)
            bill = isNothing(usage.parts[w].gpuHours) ? bill : bill + billFor(usage, w);
        books.monthly(charges::tokens, bill);
    }

    Series<N> billFor(const Usage<N>& usage, int workload) const
    {
        const Reading<N, Workload> work = forecast.work(workload);
        const Series<N> tokens = named(
            {QT_TRANSLATE_NOOP("Text", "Million tokens of %2 on %1"), Unit::None, Name::Quantity},
            tokensIn(usage.parts[workload].gpuHours, work(&Workload::tokensPerGpuSecond)) / N(million), offer, work);
        const N price =
            named({QT_TRANSLATE_NOOP("Text", "Price of a million tokens of %2 on %1"), Unit::MoneyPerMillionTokens},
                  blendedTokenPrice(*offer, offer, work) * (1 - offer(&Option::discount)), offer, work);
        return tokens * price * forecast.tokenPriceIndex(offer.index());
    }
};

} // namespace rackoner
