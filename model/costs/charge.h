#pragma once

#include "model/scenario/inputs/input.h"

#include <array>

namespace rackoner {

/// The ledger's lines.
enum class Line {
    Gpus,
    Facility,
    Storage,
    Network,
    ControlPlane,
    Support,
    Staff,
    Debugging,
    Compliance,
    Setup,
    UntilCutover,
    Exit,
    Credits
};
inline constexpr std::array allLines{Line::Gpus,         Line::Facility, Line::Storage,      Line::Network,
                                     Line::ControlPlane, Line::Support,  Line::Staff,        Line::Debugging,
                                     Line::Compliance,   Line::Setup,    Line::UntilCutover, Line::Exit,
                                     Line::Credits};
std::span<const Choice> choicesOf(Line);

/// Each thing that is paid, or comes back.
enum class Charge {
    MeteredGpus,
    Rent,
    PrepaidRentUsed,
    Prepayment,
    Purchase,
    Resale,
    ClosingResale,
    ClosingExtras,
    ClosingPrepayment,
    ClosingRent,
    FacilityFee,
    Colocation,
    StandingPower,
    WorkingPower,
    Storage,
    Egress,
    NetworkFee,
    ControlPlane,
    SupportOnFixed,
    SupportOnUse,
    Maintenance,
    Staff,
    Debugging,
    Compliance,
    SetupCost,
    Overlap,
    UntilCutover,
    SupportSteps,
    Turnover,
    RemainingRent,
    ClosingRemainingRent,
    ExitSale,
    ClosingExitSale,
    LicenceOnCapacity,
    LicenceOnUse,
    WearWhileWaiting,
    Credits,
};
std::span<const Choice> choicesOf(Charge);

enum class Timing {
    /// Monthly, whatever is used.
    Fixed,
    /// Monthly, by use.
    Variable,
    /// Monthly, but already paid, so no cash.
    Prepaid,
    /// Monthly, for today's platform while moving away from it.
    Moving,
    /// Monthly, while credits last.
    Credit,
    /// When capacity is ordered, or the contract signed.
    Order,
    /// When hardware is sold before the horizon.
    Disposal,
    /// At the horizon, to settle what is left.
    Closing,
};

struct ChargeTraits {
    Line line;
    Timing timing;
};

constexpr ChargeTraits traitsOf(Charge charge)
{
    switch (charge) {
    case Charge::MeteredGpus:
        return {Line::Gpus, Timing::Variable};
    case Charge::Rent:
        return {Line::Gpus, Timing::Fixed};
    case Charge::PrepaidRentUsed:
        return {Line::Gpus, Timing::Prepaid};
    case Charge::Prepayment:
    case Charge::Purchase:
        return {Line::Gpus, Timing::Order};
    case Charge::Resale:
        return {Line::Gpus, Timing::Disposal};
    case Charge::ClosingResale:
    case Charge::ClosingExtras:
    case Charge::ClosingPrepayment:
    case Charge::ClosingRent:
        return {Line::Gpus, Timing::Closing};
    case Charge::FacilityFee:
    case Charge::Colocation:
    case Charge::StandingPower:
        return {Line::Facility, Timing::Fixed};
    case Charge::WorkingPower:
        return {Line::Facility, Timing::Variable};
    case Charge::Storage:
        return {Line::Storage, Timing::Variable};
    case Charge::Egress:
        return {Line::Network, Timing::Variable};
    case Charge::NetworkFee:
        return {Line::Network, Timing::Fixed};
    case Charge::ControlPlane:
    case Charge::LicenceOnCapacity:
        return {Line::ControlPlane, Timing::Fixed};
    case Charge::LicenceOnUse:
        return {Line::ControlPlane, Timing::Variable};
    case Charge::SupportOnFixed:
    case Charge::Maintenance:
        return {Line::Support, Timing::Fixed};
    case Charge::SupportOnUse:
    case Charge::SupportSteps:
        return {Line::Support, Timing::Variable};
    case Charge::Staff:
    case Charge::Turnover:
        return {Line::Staff, Timing::Fixed};
    case Charge::Debugging:
        return {Line::Debugging, Timing::Fixed};
    case Charge::Compliance:
        return {Line::Compliance, Timing::Fixed};
    case Charge::SetupCost:
        return {Line::Setup, Timing::Order};
    case Charge::Overlap:
        return {Line::Setup, Timing::Moving};
    case Charge::RemainingRent:
        return {Line::Exit, Timing::Moving};
    case Charge::ExitSale:
        return {Line::Exit, Timing::Disposal};
    case Charge::ClosingRemainingRent:
    case Charge::ClosingExitSale:
        return {Line::Exit, Timing::Closing};
    case Charge::Credits:
        return {Line::Credits, Timing::Credit};
    case Charge::UntilCutover:
    case Charge::WearWhileWaiting:
        break;
    }
    return {Line::UntilCutover, Timing::Moving};
}

/// Part of what it costs to keep an option going for a month, prepaid or not.
constexpr bool isRunning(Timing timing)
{
    return timing == Timing::Fixed || timing == Timing::Variable || timing == Timing::Prepaid;
}

/// On the provider's monthly invoice, which credits can pay.
constexpr bool isInvoiced(Charge charge)
{
    const auto [line, timing] = traitsOf(charge);
    return (timing == Timing::Fixed || timing == Timing::Variable) && line != Line::Facility && line != Line::Staff &&
           line != Line::Debugging && line != Line::Compliance && charge != Charge::LicenceOnCapacity &&
           charge != Charge::LicenceOnUse;
}

} // namespace rackoner
