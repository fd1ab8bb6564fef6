#include "model/analysis/risk/draws.h"

#include <numbers>
#include <numeric>

namespace rackoner {
namespace {

constexpr double normalAt95 = 1.6448536269514722;
constexpr std::uint64_t goldenStep = 0x9e3779b97f4a7c15;

/// The output function of SplitMix64 (Steele, Lea and Flood, 2014), with Stafford's constants.
std::uint64_t mixed(std::uint64_t bits)
{
    bits += goldenStep;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
}

/// Never quite 0 or 1.
double unitOf(std::uint64_t bits)
{
    return (static_cast<double>(static_cast<std::int64_t>(bits >> 12U)) + 0.5) * 0x1p-52;
}

std::vector<Parameter> parametersOf(const Scenario& scenario, const QList<Uncertainty>& ranges)
{
    std::vector<Parameter> parameters;
    parameters.reserve(ranges.size());
    for (const Uncertainty& range : ranges)
        parameters.push_back(Parameter::afterSigning(scenario, range.key));
    return parameters;
}

} // namespace

Draws::Draws(const Scenario& scenario, const QList<Uncertainty>& ranges, std::uint64_t seed)
    : m_parameters(parametersOf(scenario, ranges)), m_seed(mixed(seed))
{
    for (int i = 0; i < countOf(ranges); ++i) {
        const Uncertainty& range = ranges[i];
        const double value = m_parameters[i].valueIfSet(scenario).value_or(std::midpoint(range.low, range.high));
        m_shapes.push_back({range.distribution, range.low, range.high, std::clamp(value, range.low, range.high)});

        const auto tied = std::ranges::find_if(m_groups, [&](const std::vector<int>& group) {
            return !range.group.isEmpty() && ranges[group.front()].group == range.group;
        });
        (tied == m_groups.end() ? m_groups.emplace_back() : *tied).push_back(i);
    }
    if (scenario.finance.demandUncertainty > 0)
        m_groups.emplace_back();
    for (const std::vector<int>& group : m_groups)
        m_needsNormal.push_back(
            group.empty() ||
                    std::ranges::any_of(group, [&](int i) { return ranges[i].distribution == Distribution::Lognormal; })
                ? 1
                : 0);
}

Q_ALWAYS_INLINE Draws::Draw Draws::drawOf(int group, int trial) const
{
    const std::uint64_t bits =
        mixed(m_seed + goldenStep * (static_cast<std::uint64_t>(group) << 32U | static_cast<std::uint64_t>(trial)));
    return m_needsNormal[group] != 0 ? normalDraw(bits) : Draw{unitOf(bits), 0};
}

/// Box and Muller (1958).
Draws::Draw Draws::normalDraw(std::uint64_t bits)
{
    const double normal = std::sqrt(-2 * std::log(unitOf(bits))) * std::cos(2 * std::numbers::pi * unitOf(mixed(bits)));
    return {std::erfc(-normal / std::numbers::sqrt2) / 2, normal};
}

double Draws::percentile(int group, int trial) const
{
    return drawOf(group, trial).percentile;
}

double Draws::demandDraw(int trial) const
{
    return drawOf(countOf(m_groups) - 1, trial).normal;
}

double Draws::valueOf(const Shape& shape, const Draw& draw)
{
    const auto [distribution, low, high, peak] = shape;
    const double width = high - low;
    if (distribution == Distribution::Uniform || width == 0)
        return low + width * draw.percentile;
    if (distribution == Distribution::Lognormal)
        return std::exp(std::lerp(std::log(low), std::log(high), 0.5 + draw.normal / (2 * normalAt95)));
    return draw.percentile * width < peak - low ? low + std::sqrt(draw.percentile * width * (peak - low))
                                                : high - std::sqrt((1 - draw.percentile) * width * (high - peak));
}

void Draws::fill(std::span<double> values, int trial) const
{
    for (int group = 0; group < countOf(m_groups) && !m_groups[group].empty(); ++group) {
        const Draw draw = drawOf(group, trial);
        for (const int i : m_groups[group])
            values[i] = m_parameters[i].input().valid.nearestTo(valueOf(m_shapes[i], draw));
    }
}

} // namespace rackoner
