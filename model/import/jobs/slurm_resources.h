#pragma once

#include <optional>
#include <string>

namespace rackoner::importing {

/// The GPUs in one of Slurm's lists of resources.
struct Allocation {
    double gpus = 0;
    std::string type;
    bool hasSlices = false;
    /// It has shards or MPS shares, which are parts of a GPU of unknown size.
    bool hasShares = false;
    /// The list says that they are for the whole job.
    bool isForJob = false;
    std::optional<double> nodes;
};

/// From "cpu=8,gres/gpu:a100=2,gres/gpu=2", the older "gpu:a100:2", or the same in JSON. Nothing if a count cannot be
/// read.
std::optional<Allocation> allocationIn(std::string_view resources);

} // namespace rackoner::importing
