#pragma once

#include "model/costs/statement.h"

namespace rackoner {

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

StackPart stackPartOf(Line line);
/// The GPUs are without the goodput loss, and with idle capacity and spares.
double costOf(StackPart part, const Breakdown& breakdown);

} // namespace rackoner
