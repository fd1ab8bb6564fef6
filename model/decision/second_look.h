#pragma once

#include "model/analysis/migration/signing.h"
#include "model/analysis/sensitivity/guesses.h"

namespace rackoner {

/// What takes many rankings to find out about a verdict.
struct SecondLook {
    /// Of an edit that would lower the verdict's expected cost by more than 1%.
    struct Gain {
        double saving = 0;
        /// The scenario after it.
        Scenario improved;
    };

    /// Where a plan that buys hardware would no longer win. Nothing if it would throughout.
    struct Owning {
        int option = 0;
        std::optional<VerdictFlip> trend;
        std::optional<VerdictFlip> resaleDecline;
    };

    std::optional<BetterSigning> betterSigning;
    /// By leaving typed choices to the search.
    std::optional<Gain> freedChoices;
    /// By writing checkpoints at the best interval.
    std::optional<Gain> betterCheckpoints;
    /// The verdict's, from many more trials.
    std::optional<double> chance;
    std::vector<Guess> guesses;
    std::optional<Owning> owning;
};

/// In a very large scenario, it leaves out the chance, the guesses and the limits of owning.
SecondLook secondLookAt(const Scenario& scenario, const StopRequest& stop = neverStop);

} // namespace rackoner
