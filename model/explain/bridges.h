#pragma once

#include "model/explain/explanation.h"

namespace rackoner {

/// From one sum to another, in steps that add up to the difference.
struct Bridge {
    struct Step {
        QString label;
        double amount = 0;
        /// What a click on it explains.
        Topic topic;
        QString note = {};
    };

    Step start;
    std::vector<Step> steps;
    Step end;
    /// The sums are prices of an hour, and shown to the cent.
    bool hourly = false;
    /// Its steps have topics.
    bool explains = true;
};

/// Why the present cost of `to` differs from that of `from`.
Bridge differenceBridge(const Evaluation& evaluation, int from, int to);

/// The same for their expected costs, by which they are ranked.
Bridge expectedBridge(const Evaluation& evaluation, int from, int to);

struct OwningStepText {
    QString label;
    QString note;
};

/// For each of the owning levels.
std::vector<OwningStepText> owningStepTexts();

/// From hardware ÷ hours to the cost of a useful GPU-hour. Nothing unless the option is owned, and starts.
std::optional<Bridge> owningBridge(const Evaluation& evaluation, int option);

} // namespace rackoner
