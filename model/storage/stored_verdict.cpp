#include "model/storage/stored_verdict.h"

namespace rackoner {

StoredVerdict StoredVerdict::of(const Evaluation& evaluation)
{
    const std::optional<int> winner = evaluation.verdict.winner;
    if (!winner)
        return {};
    const OptionResult& result = evaluation.options[*winner];
    return {evaluation.scenario.rowId(*winner), evaluation.verdict.grade, std::round(result.presentCost * 100) / 100,
            result.capacityGpus};
}

bool StoredVerdict::matches(const Evaluation& evaluation) const
{
    const StoredVerdict now = of(evaluation);
    // Another machine's maths library may differ in the last digits.
    const double costNow = now.presentCost.value_or(0);
    const bool sameCost = !presentCost || std::abs(*presentCost - costNow) <= std::max(0.5, costNow * 1e-10);
    return option == now.option && sameCost && (!grade || grade == now.grade) &&
           (!capacityGpus || capacityGpus == now.capacityGpus);
}

} // namespace rackoner
