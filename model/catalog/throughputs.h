#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

/// A published speed of serving one language model on one GPU model.
struct Throughput {
    /// Input and output together.
    double tokensPerGpuSecond = 0;
    /// Of one request. 0 if they were not published.
    int inputTokens = 0;
    int outputTokens = 0;
    /// Its text says how fast each user was answered.
    Source source;
};

/// For the workload's model, on the GPUs that it is counted in, with requests most like its own. The first answers at a
/// speed that suits a chat.
QList<Throughput> throughputsFor(const Scenario& scenario, int workload);
/// It also takes the speeds of other GPU models from the same table, unless the user has entered any.
void useThroughput(Scenario& scenario, int workload, const Throughput& throughput);

} // namespace rackoner
