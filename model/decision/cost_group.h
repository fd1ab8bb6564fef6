#pragma once

#include "model/costs/statement.h"

namespace rackoner {

/// The ledger's lines, gathered into as few parts as a chart can show, with the GPUs in their three slices.
enum class CostGroup {
    UsefulGpus,
    LostGpus,
    IdleGpus,
    Facility,
    Data,
    Services,
    People,
    Moving,
    UntilCutover,
    Credits
};
inline constexpr std::array allCostGroups{
    CostGroup::UsefulGpus, CostGroup::LostGpus, CostGroup::IdleGpus, CostGroup::Facility,     CostGroup::Data,
    CostGroup::Services,   CostGroup::People,   CostGroup::Moving,   CostGroup::UntilCutover, CostGroup::Credits};
std::span<const Choice> choicesOf(CostGroup);

CostGroup groupOf(Line line);
double costOf(CostGroup group, const Breakdown& breakdown);

/// For a bar whose length is the total: what comes back, such as credits, is taken from all other parts in proportion.
template <typename Part, size_t count>
std::array<double, count> netCostsOf(const std::array<Part, count>& parts, const Breakdown& breakdown)
{
    std::array<double, count> costs{};
    double gross = 0;
    double net = 0;
    for (size_t i = 0; i < count; ++i) {
        const double cost = costOf(parts[i], breakdown);
        costs[i] = std::max(0.0, cost);
        gross += costs[i];
        net += cost;
    }
    for (double& cost : costs)
        cost = net > 0 ? cost * (net / gross) : 0;
    return costs;
}

} // namespace rackoner
