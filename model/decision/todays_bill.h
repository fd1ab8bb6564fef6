#pragma once

#include "model/decision/evaluation.h"

namespace rackoner {

/// What the invoices for the first month of staying put come to, before credits.
struct TodaysBill {
    struct Item {
        int option = 0;
        /// In service or, if it is metered, in use on average.
        double gpus = 0;
        double forGpus = 0;
        double forTheRest = 0;
    };

    /// Why an invoice total differs.
    enum class Gap { None, Credits, PrepaidRent, OwnExtras, OwnedHardware, OnlyGpus, Unexplained };
    /// Within this share of the invoice, the two agree.
    static constexpr double tolerance = 0.02;

    std::vector<Item> items;
    double total = 0;
    /// These may or may not be on the invoice that someone has in mind.
    double credits = 0;
    double prepaidRent = 0;
    double extraCosts = 0;
    double ownedHardware = 0;
    double gpus = 0;

    Gap gapTo(double invoice) const;
};

TodaysBill todaysBill(const Evaluation& evaluation);

} // namespace rackoner
