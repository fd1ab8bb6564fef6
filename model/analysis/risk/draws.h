#pragma once

#include "model/scenario/edits/parameter.h"

#include <cstdint>

namespace rackoner {

/// The random values of a simulation. Each follows from the seed, the trial's number and its group alone, so that any
/// thread may compute any trial. The scenario must outlive it.
class Draws {
public:
    Draws(const Scenario& scenario, const QList<Uncertainty>& ranges, std::uint64_t seed);

    /// One for each range, in their order.
    const std::vector<Parameter>& parameters() const { return m_parameters; }
    /// Each group's ranges, by their place in the list. A range without a group is one of its own. If the forecast is
    /// uncertain, a last group with no ranges says how demand turns out.
    const std::vector<std::vector<int>>& groups() const { return m_groups; }

    /// Between 0 and 1.
    double percentile(int group, int trial) const;
    bool drawsDemand() const { return !m_groups.empty() && m_groups.back().empty(); }
    /// In standard deviations.
    double demandDraw(int trial) const;
    /// One for each range, each valid for its input.
    void fill(std::span<double> values, int trial) const;

private:
    struct Shape {
        Distribution distribution;
        double low;
        double high;
        double peak;
    };

    struct Draw {
        double percentile;
        /// The same on the normal distribution, in standard deviations. Only for a group with a lognormal range.
        double normal;
    };

    Draw drawOf(int group, int trial) const;
    static Draw normalDraw(std::uint64_t bits);
    static double valueOf(const Shape& shape, const Draw& draw);

    std::vector<Parameter> m_parameters;
    std::uint64_t m_seed;
    std::vector<Shape> m_shapes;
    std::vector<std::vector<int>> m_groups;
    std::vector<char> m_needsNormal;
};

} // namespace rackoner
