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

/// For a bar whose length is the total: what comes back, such as credits, is taken from all other groups in proportion.
double netCostOf(CostGroup group, const Breakdown& breakdown);

} // namespace rackoner
