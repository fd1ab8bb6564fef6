#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <numbers>
#include <span>

namespace rackoner {

/// The polynomial with these coefficients, lowest first. It pairs them up, so that few steps wait for each other.
template <size_t count>
inline double polynomialAt(double x, const std::array<double, count>& coefficients)
{
    if constexpr (count == 1) {
        return coefficients[0];
    } else {
        std::array<double, (count + 1) / 2> pairs;
        pairs.back() = coefficients.back();
        for (size_t i = 0; i < count / 2; ++i)
            pairs[i] = coefficients[2 * i] + coefficients[2 * i + 1] * x;
        return polynomialAt(x * x, pairs);
    }
}

namespace detail {

constexpr std::uint64_t unitExponent = 1023;
constexpr unsigned fractionBits = 52;
/// Adding this leaves a whole number in the lowest bits.
constexpr double shifter = 0x1.8p52;

/// For x of at least 0.
inline double log2Of(double x)
{
    // x = m × 2^e with m between √½ and √2, and ln m = 2 artanh s.
    const std::uint64_t exponent = (std::bit_cast<std::uint64_t>(x * std::numbers::sqrt2)) >> fractionBits;
    const auto m = std::bit_cast<double>(std::bit_cast<std::uint64_t>(x) + ((unitExponent - exponent) << fractionBits));
    const double e = std::bit_cast<double>(std::bit_cast<std::uint64_t>(shifter) + exponent) - (shifter + unitExponent);
    const double s = (m - 1) / (m + 1);
    const double series = polynomialAt(s * s, std::array{1.0, 1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11, 1.0 / 13});
    return x < 1e-300 ? -std::numeric_limits<double>::infinity() : e + s * series * (2 * std::numbers::log2e);
}

/// For an exponent of at most 1000.
inline double twoToThe(double exponent)
{
    // 2^(k + r) = 2^k × e^(r ln 2), with k whole.
    const double bounded = exponent < -1000 ? -1000 : exponent;
    const double shifted = bounded + shifter;
    const double r = (bounded - (shifted - shifter)) * std::numbers::ln2;
    const double sum = polynomialAt(r, std::array{1.0, 1.0, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720,
                                                  1.0 / 5040, 1.0 / 40'320, 1.0 / 362'880, 1.0 / 3'628'800});
    const auto scale = std::bit_cast<double>((std::bit_cast<std::uint64_t>(shifted) + unitExponent) << fractionBits);
    return exponent < -1000 ? 0 : sum * scale;
}

} // namespace detail

/// Raises numbers of at least 0 to powers above 0, to within 1e-11. Its loops have no branch or call, so that they are
/// vectorized, and there are two, so that few steps wait for each other: std::pow would take half of each trial.
template <typename PowerAt>
void raiseQuickly(std::span<double> bases, PowerAt powerAt)
{
    for (size_t i = 0; i < bases.size(); ++i)
        bases[i] = powerAt(i) * detail::log2Of(bases[i]);
    for (double& each : bases)
        each = detail::twoToThe(each);
}

} // namespace rackoner
