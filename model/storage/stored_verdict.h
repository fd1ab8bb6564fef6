#pragma once

#include "model/decision/evaluation.h"

namespace rackoner {

/// The verdict as a file remembers it, so that opening can tell if it now comes out differently.
struct StoredVerdict {
    /// Empty if nothing was eligible.
    QString option;
    std::optional<Grade> grade;
    std::optional<double> presentCost;
    std::optional<double> capacityGpus;

    static StoredVerdict of(const Evaluation& evaluation);
    /// Whether the evaluation gives this verdict, as far as it was stored.
    bool matches(const Evaluation& evaluation) const;
};

} // namespace rackoner
