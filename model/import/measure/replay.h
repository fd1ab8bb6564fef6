#pragma once

#include "model/import/measure/profile.h"

namespace rackoner::importing {

/// Replays the jobs of the groups that `counts` marks on clusters of several sizes: first come, first served, with no
/// queue, so that a job which finds too few free GPUs runs elsewhere until it ends. `curve` and `peakGpus` are theirs.
/// Nothing unless the usage is of jobs, and of enough to tell.
std::optional<WholeJobs> replayOf(const Usage& usage, const Period& window, const std::vector<bool>& counts,
                                  const MeasuredCurve& curve, double peakGpus);

} // namespace rackoner::importing
