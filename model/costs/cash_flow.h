#pragma once

#include "model/costs/pricing.h"

namespace rackoner {

/// An option's charges by time alone: all that it takes to rank it.
struct CashFlow {
    /// Without the closing.
    Columns cash{};
    double closing = 0;
    /// What it costs to keep going in each month, with prepaid rent counted in full.
    Columns running{};
    /// The part of that which its own provider invoices.
    Columns invoiced{};

    void add(Charge charge, Place place, int t, double amount)
    {
        const Timing timing = traitsOf(charge).timing;
        if (isRunning(timing))
            running[t] += amount;
        if (place == Place::Own && isInvoiced(charge))
            invoiced[t] += amount;
        if (timing == Timing::Closing)
            closing += amount;
        else if (timing != Timing::Prepaid)
            cash[t] += amount;
    }

    TodayCosts asToday(const Signature& signature) const { return {running, invoiced, signature.nodes}; }
    double presentCost(const Basis& basis) const;
    /// The most that is paid in twelve consecutive columns, or in all if there are fewer.
    double dearestYear(int horizon) const;
};

CashFlow cashFlowOf(const PlainTerms& terms, const Placement& placement, const Plan& plan);

} // namespace rackoner
