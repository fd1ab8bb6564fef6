#pragma once

#include "model/scenario/option.h"

namespace rackoner {

constexpr double million = 1e6;
/// The source of a number of GPUs that was worked out.
constexpr auto fromMonthlyTokens = QT_TRANSLATE_NOOP("Text", "From the tokens of a month");

/// Input and output together. `Hours` is a number, or a series of them.
template <typename Hours, typename Number>
Hours tokensIn(const Hours& usefulGpuHours, const Number& tokensPerGpuSecond)
{
    return usefulGpuHours * (tokensPerGpuSecond * secondsPerHour);
}

/// Of a million tokens, before any discount. `api` and `work` read an input by its member.
template <typename ReadOption, typename ReadWork>
auto blendedTokenPrice(const Option& terms, const ReadOption& api, const ReadWork& work)
{
    const auto fresh = api(&Option::pricePerMillionInput);
    const auto input = terms.pricePerMillionCached
                           ? work(&Workload::cachedShare) * api(&Option::pricePerMillionCached) +
                                 (1 - work(&Workload::cachedShare)) * fresh
                           : fresh;
    return work(&Workload::outputShare) * api(&Option::pricePerMillionOutput) +
           (1 - work(&Workload::outputShare)) * input;
}

/// The same after the discount.
inline double netTokenPrice(const Option& api, const Workload& work)
{
    return blendedTokenPrice(
               api, [&](auto member) { return std::optional<double>(api.*member).value_or(0); },
               [&](auto member) { return work.*member; }) *
           (1 - api.discount);
}

/// What an API charges for the tokens of one useful GPU-hour.
inline double tokenPriceOfGpuHour(const Option& api, const Workload& work)
{
    return netTokenPrice(api, work) * tokensIn(1.0, work.tokensPerGpuSecond.value_or(0)) / million;
}

} // namespace rackoner
