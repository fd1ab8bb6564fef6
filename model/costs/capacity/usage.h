#pragma once

#include "model/base/small_list.h"
#include "model/costs/capacity/contract.h"

namespace rackoner {

/// What one of a plan's uses does, by month. These are quantities only: no price changes them.
template <Arithmetic N>
struct Usage {
    /// Its part in one workload.
    struct Part {
        Series<N> share = {};
        Series<N> gpuHours = {};
        /// Of the workload's data.
        Series<N> storedShare = {};
    };

    int option = 0;
    /// Null if it is metered.
    const Contract<N>* contract = nullptr;
    /// 1 in the months in which that contract counts here.
    Series<N> held = {};
    PerWorkload<Part> parts = {};

    /// 1 in the months in which it has capacity or gets work, and in those in which that is for regulated work.
    Series<N> inUse = {};
    Series<N> regulated = {};
    Series<N> gpuHours = {};
    Series<N> storedTb = {};
    Series<N> egressTb = {};

    Series<N> gpus() const { return contract ? contract->gpus * held : Series<N>(); }
};

/// In the order of the uses, without those that do nothing.
template <Arithmetic N>
using Usages = SmallList<Usage<N>, 3>;

} // namespace rackoner
