#pragma once

#include "model/costs/pricing/metered.h"
#include "model/costs/pricing/ownership.h"
#include "model/costs/pricing/per_token.h"
#include "model/costs/pricing/rental.h"

// Each kind of terms has one pricing file. A new alternative in Option::Terms does not compile until it has one too.

namespace rackoner {

template <Arithmetic N>
MeteredPricing<N> pricingOf(const Metered*, const ForecastOf<N>& forecast, int option)
{
    return {forecast, forecast.offer(option)};
}

template <Arithmetic N>
RentalPricing<N> pricingOf(const Rental*, const ForecastOf<N>& forecast, int option)
{
    return {forecast, forecast.offer(option)};
}

template <Arithmetic N>
OwnershipPricing<N> pricingOf(const Ownership*, const ForecastOf<N>& forecast, int option)
{
    return {forecast, forecast.offer(option)};
}

template <Arithmetic N>
TokenPricing<N> pricingOf(const PerToken*, const ForecastOf<N>& forecast, int option)
{
    return {forecast, forecast.offer(option)};
}

/// Calls `visit` with the pricing of the option's terms.
template <Arithmetic N, typename Visitor>
void withPricing(const ForecastOf<N>& forecast, int option, Visitor visit)
{
    std::visit([&](const auto* terms) { visit(pricingOf(terms, forecast, option)); }, forecast.option(option).terms());
}

/// The same for terms that have tranches.
template <Arithmetic N, typename Visitor>
void withPricing(const ForecastOf<N>& forecast, const Contract<N>& contract, Visitor visit)
{
    withPricing(forecast, contract.option, [&](const auto& pricing) {
        if constexpr (requires { pricing.valueOf(contract.tranches.front()); })
            visit(pricing);
    });
}

} // namespace rackoner
