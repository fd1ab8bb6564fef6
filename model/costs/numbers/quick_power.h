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
    // x = m × 2^e with m between √½ and √2, and ln m = 2 artanh s. The polynomial in s² meets
    // 2 artanh(s) ÷ (s ln 2) at the Chebyshev points of that range.
    const std::uint64_t exponent = (std::bit_cast<std::uint64_t>(x * std::numbers::sqrt2)) >> fractionBits;
    const auto m = std::bit_cast<double>(std::bit_cast<std::uint64_t>(x) + ((unitExponent - exponent) << fractionBits));
    const double e = std::bit_cast<double>(std::bit_cast<std::uint64_t>(shifter) + exponent) - (shifter + unitExponent);
    const double s = (m - 1) / (m + 1);
    const double series = polynomialAt(s * s, std::array{2.88539008178999, 0.9617966734490305, 0.5770835664305706,
                                                         0.4116737433430746, 0.3407124259721858});
    return x < 1e-300 ? -std::numeric_limits<double>::infinity() : e + s * series;
}

/// For an exponent of at most 1000.
inline double twoToThe(double exponent)
{
    // 2^(k + r), with k whole. After its 1, the polynomial meets (2^r − 1) ÷ r at the Chebyshev points from −½ to ½.
    const double bounded = exponent < -1000 ? -1000 : exponent;
    const double shifted = bounded + shifter;
    const double r = bounded - (shifted - shifter);
    const double sum = polynomialAt(r, std::array{1.0, 0.6931471805568319, 0.24022650695888323, 0.05550410906331371,
                                                  0.009618129135303466, 0.0013333478466606152, 0.00015403475130071342,
                                                  1.530370280988791e-05, 1.3250818824417365e-06});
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
