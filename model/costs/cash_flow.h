#pragma once

#include "model/costs/pricing.h"

namespace rackoner {

/// An option's charges by time alone: all that it takes to rank it.
struct CashFlow {
    /// Without the closing.
    Columns cash{};
    double closing = 0;

    void add(Charge charge, Place, int t, double amount)
    {
        const Timing timing = traitsOf(charge).timing;

        if (timing == Timing::Closing)
            closing += amount;
        else if (timing != Timing::Prepaid)
            cash[t] += amount;
    }

    double presentCost(const Forecast& forecast) const;
    /// The most that is paid in twelve consecutive columns, or in all if there are fewer.
    double dearestYear(int horizon) const;
};

CashFlow cashFlowOf(const PlainTerms& terms, const Placement& placement, const Plan& plan);

/// The same for today's option, which also fills in what the others need to know of it.
CashFlow todayCashFlow(const Placement& placement, const Plan& plan, const Signature& signature, TodayCosts& today);

/// What is paid at signature. If that is now, it is all of the first column.
double upfrontOf(const PlainTerms& terms, const Placement& placement, const Plan& plan, double firstColumn);

} // namespace rackoner
