#include "model/costs/cash_flow.h"

#include <numeric>

namespace rackoner {

double CashFlow::presentCost(const Basis& basis) const
{
    const int horizon = basis.horizon();
    return std::transform_reduce(cash.begin(), cash.begin() + horizon + 1, basis.discount().begin(),
                                 closing * basis.discount()[horizon]);
}

double CashFlow::dearestYear(int horizon) const
{
    const int width = std::min(monthsPerYear, horizon + 1);
    double dearest = std::numeric_limits<double>::lowest();
    for (int first = 0; first + width <= horizon + 1; ++first)
        dearest = std::max(dearest, std::reduce(cash.begin() + first, cash.begin() + first + width));
    return dearest;
}

// Every sweep spends its time here. Inlining all of it lets the compiler add a month's charges up in registers.
[[gnu::flatten]] CashFlow cashFlowOf(const PlainTerms& terms, const Placement& placement, const Plan& plan)
{
    CashFlow flow;
    Pricing(terms, placement, plan).post(flow);
    return flow;
}

[[gnu::flatten]] CashFlow todayCashFlow(const Placement& placement, const Plan& plan, const Signature& signature,
                                        TodayCosts& today)
{
    struct Books {
        CashFlow& flow;
        TodayCosts& today;

        void add(Charge charge, Place place, int t, double amount)
        {
            flow.add(charge, place, t, amount);
            if (isRunning(traitsOf(charge).timing))
                today.running[t] += amount;
            if (place == Place::Own && isInvoiced(charge))
                today.invoiced[t] += amount;
        }
    };
    CashFlow flow;
    Books books{flow, today};
    today.nodes = signature.nodes;
    const PlainTerms terms(placement.basis(), today);
    Pricing(terms, placement, plan).post(books);
    return flow;
}

} // namespace rackoner
