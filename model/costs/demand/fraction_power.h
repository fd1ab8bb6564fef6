#pragma once

#include <bit>
#include <cstdint>
#include <numbers>

namespace rackoner {

/// x^power for x from 0 to 1 and a power above 0, to within 1e-14. It has no branch or call, so that a loop over it
/// is vectorized: under growth, std::pow would take a fifth of each trial.
inline double fractionPower(double x, double power)
{
    constexpr std::uint64_t unitExponent = 1023;
    constexpr unsigned fractionBits = 52;
    // Adding this leaves a whole number in the lowest bits.
    constexpr double shifter = 0x1.8p52;

    // x = m × 2^e with m between √½ and √2, and ln m = 2 artanh s.
    const std::uint64_t exponent = (std::bit_cast<std::uint64_t>(x * std::numbers::sqrt2)) >> fractionBits;
    const auto m = std::bit_cast<double>(std::bit_cast<std::uint64_t>(x) + ((unitExponent - exponent) << fractionBits));
    const double e = std::bit_cast<double>(std::bit_cast<std::uint64_t>(shifter) + exponent) - (shifter + unitExponent);
    const double s = (m - 1) / (m + 1);
    double series = 0;
    for (int term = 19; term > 0; term -= 2)
        series = series * (s * s) + 1.0 / term;
    const double twoToThe = power * (e + s * series * (2 * std::numbers::log2e));

    // 2^(k + r) = 2^k × e^(r ln 2), with k whole.
    const double bounded = twoToThe < -1000 ? -1000 : twoToThe;
    const double shifted = bounded + shifter;
    const double r = (bounded - (shifted - shifter)) * std::numbers::ln2;
    double sum = 1;
    for (int term = 12; term > 0; --term)
        sum = 1 + sum * (r * (1.0 / term));
    const auto scale = std::bit_cast<double>((std::bit_cast<std::uint64_t>(shifted) + unitExponent) << fractionBits);
    return x < 1e-300 ? 0 : sum * scale;
}

} // namespace rackoner
