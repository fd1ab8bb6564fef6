#pragma once

#include "model/scenario/checklist.h"

#include <optional>

namespace rackoner {

/// The part of an option that plans the move to it. While `hasMigrationPlan` is set, it supplies the lead, the overlap
/// and the setup cost. The weeks are those of vendors' migration guides of 2025–26.
struct MigrationPlan {
    bool hasMigrationPlan = false;
    double discoveryWeeks = 3;
    double validationWeeks = 5;
    double trainingWeeks = 4;
    double inferenceWeeks = 4;
    double deliveryWeeks = 0;
    double contingency = 0.5;
    double standbyWeeks = 4;

    std::optional<double> transferTb;
    double linkGbps = 10;
    double linkEfficiency = 0.5;
    double hotShare = 0.2;
    double transferPerGb = 0;
    double linkCost = 0;

    double moveFte = 0;
    double strideMonths = 3;
    double strideFte = 0;
    double benchmarkGpus = 0;
    double benchmarkDays = 7;
    double toolsCost = 0;

    double fabricOverrunWeeks = 0;
    bool slowTransfer = false;
    double thermalOverrunWeeks = 0;

    static constexpr double MigrationPlan::*weeksOf(Phase phase)
    {
        constexpr std::array members{&MigrationPlan::discoveryWeeks, &MigrationPlan::validationWeeks,
                                     &MigrationPlan::trainingWeeks, &MigrationPlan::inferenceWeeks};
        return members[static_cast<size_t>(phase)];
    }

    bool operator==(const MigrationPlan&) const = default;
};

} // namespace rackoner
