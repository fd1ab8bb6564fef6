#pragma once

#include "model/costs/statement.h"

namespace rackoner {

/// The ledger's lines, gathered into as few parts as a chart can show, with the GPUs in their three slices.
enum class CostGroup { UsefulGpus, LostGpus, IdleGpus, Facility, Data, Services, People, Moving, UntilCutover };
inline constexpr std::array allCostGroups{CostGroup::UsefulGpus, CostGroup::LostGpus, CostGroup::IdleGpus,
                                          CostGroup::Facility,   CostGroup::Data,     CostGroup::Services,
                                          CostGroup::People,     CostGroup::Moving,   CostGroup::UntilCutover};
std::span<const Choice> choicesOf(CostGroup);

CostGroup groupOf(Line line);
double costOf(CostGroup group, const Breakdown& breakdown);

} // namespace rackoner
