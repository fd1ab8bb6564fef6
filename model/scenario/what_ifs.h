#pragma once

#include "model/scenario/kept_keys.h"

#include <memory>

namespace rackoner {

// What a scenario says of other futures than its own. None of it changes the verdict.

struct Scenario;

constexpr int maxRanges = 1000;
constexpr int maxOwnStresses = 12;
constexpr int maxPins = 12;
constexpr int longestName = 200;

enum class Distribution { Uniform, Triangular, Lognormal };

/// The range of one number. A lognormal one reads its ends as the 5th and 95th percentiles.
struct Uncertainty {
    QString key;
    Distribution distribution = Distribution::Uniform;
    double low = 0;
    double high = 0;
    /// Ranges of one group share each draw's percentile.
    QString group = {};
    /// Rackoner offered it, and the user has not changed it.
    bool assumed = false;
    KeptKeys kept = {};

    bool operator==(const Uncertainty&) const = default;
};

/// A range of an option or a workload that the present inputs lack. It counts again once a pin brings that back.
struct RangeSetAside : Uncertainty {
    /// Where it stood among all ranges, on which its draws depend.
    int place = 0;

    bool operator==(const RangeSetAside&) const = default;
};

/// One of the user's own stresses.
struct OwnStress {
    struct Setting {
        QString key;
        double value = 0;

        bool operator==(const Setting&) const = default;
    };

    QString name;
    /// On all demand, storage and egress, in the months after `afterMonth`.
    double demandFactor = 1;
    int afterMonth = 0;
    /// In the order of their keys.
    QList<Setting> settings = {};
    /// Those of an option or a workload that the present inputs lack.
    QList<Setting> setAside = {};
    KeptKeys kept = {};

    bool operator==(const OwnStress&) const = default;
};

/// A state of the scenario's inputs, kept under a name.
struct Pin {
    QString name;
    /// Never null. It has no title, pins, ranges, stresses or report of its own.
    std::shared_ptr<const Scenario> state;
    KeptKeys kept = {};

    bool operator==(const Pin& other) const;
};

} // namespace rackoner
