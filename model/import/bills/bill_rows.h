#pragma once

#include "model/import/bills/bill_columns.h"
#include "model/import/bills/bill_sums.h"
#include "model/import/bills/versions.h"
#include "model/import/vocabulary/gpu_names.h"

namespace rackoner::importing {

/// What the rows of all sources have given.
struct BillSoFar {
    InstanceTypeFinder types;
    BillSums sums = {};
    Versions versions = {};
    /// Those that name no GPU, in a bill with no net costs.
    double otherDiscounts = 0;
    /// Of commitments, in a bill that does not show what they covered.
    double unmatchedFees = 0;
    /// AWS lists the hours under a savings plan at their price on demand, and takes that off again in other rows.
    struct {
        double listed = 0;
        double cost = 0;
        bool isTakenOff = false;
        bool hasFees = false;
    } savingsPlans = {};
    double idleHours = 0;
    bool lacksCosts = false;
    bool lacksHost = false;
};

/// Adds one source's rows. If it `compares`, the versions hear of them.
void readBillRows(DataTable& table, const BillColumns& columns, Notation& notation, Collector& collector,
                  BillSoFar& bill, bool compares);

} // namespace rackoner::importing
