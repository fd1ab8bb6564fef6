#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

/// The tokens of a month for each of a workload's average GPUs. 0 while its throughput is not known.
double monthlyTokensOfGpu(const Scenario& scenario, int workload);
double monthlyTokens(const Scenario& scenario, int workload);

/// Its GPUs follow, and so do storage and egress while those are only assumed. The throughput must be known.
void setMonthlyTokens(Scenario& scenario, int workload, double tokens);
/// What the user knows stays as it is: the tokens if they were typed or an API bills them, and otherwise the GPUs.
void setThroughput(Scenario& scenario, int workload, std::optional<double> tokensPerGpuSecond);

} // namespace rackoner
