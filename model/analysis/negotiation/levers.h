#pragma once

#include "model/base/choice.h"
#include "model/scenario/scenario.h"

namespace rackoner {

/// What can be traded in a contract, beside its price.
enum class Lever {
    LongerTerm,
    ShorterTerm,
    LessPrepaid,
    MorePrepaid,
    Ramp,
    StepDown,
    LowerExitFee,
    EarlierDelivery,
    IncludedStorage
};
std::span<const Choice> choicesOf(Lever);

/// The share by which a yearly step lowers the price.
constexpr double yearlyStepDown = 0.05;

/// The quote with that lever pulled, in each of the ways that are usual. None if it has no such term to change.
std::vector<Option> quotesWith(Lever lever, const Scenario& scenario, int option);
Option withTerm(Option quote, int months);

} // namespace rackoner
