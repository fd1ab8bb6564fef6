#pragma once

#include "model/base/choice.h"

#include <array>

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
    Credits,
    Financing,
    Tax
};
inline constexpr std::array allCostGroups{CostGroup::UsefulGpus, CostGroup::LostGpus,  CostGroup::IdleGpus,
                                          CostGroup::Facility,   CostGroup::Data,      CostGroup::Services,
                                          CostGroup::People,     CostGroup::Moving,    CostGroup::UntilCutover,
                                          CostGroup::Credits,    CostGroup::Financing, CostGroup::Tax};
std::span<const Choice> choicesOf(CostGroup);

/// An option's cost in the eight parts by which providers are compared, and in three more that make up the total.
enum class StackPart {
    Gpus,
    Storage,
    Network,
    ControlPlane,
    Support,
    GoodputLoss,
    Setup,
    Debugging,
    Facility,
    Staff,
    Rest
};
inline constexpr std::array allStackParts{StackPart::Gpus,         StackPart::Storage,   StackPart::Network,
                                          StackPart::ControlPlane, StackPart::Support,   StackPart::GoodputLoss,
                                          StackPart::Setup,        StackPart::Debugging, StackPart::Facility,
                                          StackPart::Staff,        StackPart::Rest};
std::span<const Choice> choicesOf(StackPart);

constexpr bool isOneOfTheEight(StackPart part)
{
    return part < StackPart::Facility;
}

} // namespace rackoner
