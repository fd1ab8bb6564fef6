#pragma once

#include "model/scenario/kept_keys.h"

namespace rackoner {

/// What one part of a split log held in each step of the whole log's curve, from its quietest step to its busiest.
struct JointSteps {
    struct Step {
        double timeShare = 0;
        /// The part's mean in that time, as a share of the whole log's peak.
        double level = 0;

        bool operator==(const Step&) const = default;
    };

    /// The same in all parts of one split, as are `parts` and the steps' time shares.
    QString log;
    /// From 1. A copy of a workload has the number of its original, and so cannot stand in for another part.
    int part = 1;
    int parts = 2;
    QList<Step> steps;
    KeptKeys kept = {};

    /// Over all of the time, as a share of the whole log's peak.
    double meanLevel() const;
    bool hasValidSteps() const;
    bool isOfSameLog(const JointSteps& other) const;
    bool operator==(const JointSteps&) const = default;
};

} // namespace rackoner
