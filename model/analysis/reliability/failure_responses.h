#pragma once

#include "model/analysis/sensitivity/sweep.h"
#include "model/ranking/ranking.h"

namespace rackoner {

/// The ways in which training can meet a failure.
enum class Response { ColdSpare, HotSpares, TorchFt, Checkpointless, TorchPass };
inline constexpr std::array allResponses{Response::ColdSpare, Response::HotSpares, Response::TorchFt,
                                         Response::Checkpointless, Response::TorchPass};
std::span<const Choice> choicesOf(Response);

/// Sets all that a response decides, each value with its source. The useful work stays the same.
void applyResponse(Scenario& scenario, int option, Response response);
void applySpares(Scenario& scenario, int option, double share);

struct ResponseOutcome {
    /// Nothing for the option as it is.
    std::optional<Response> response;
    Scenario scenario;
    Appraisal appraisal;
};

/// The option as it is, and then under each response, sized afresh.
std::vector<ResponseOutcome> compareResponses(const Scenario& scenario, int option,
                                              const StopRequest& stop = neverStop);

} // namespace rackoner
