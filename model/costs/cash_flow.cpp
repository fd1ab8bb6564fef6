#include "model/costs/cash_flow.h"

#include "model/costs/hot.h"

#include <numeric>

namespace rackoner {

double CashFlow::presentCost(const Forecast& forecast) const
{
    const int horizon = forecast.horizon();
    return std::transform_reduce(cash.begin(), cash.begin() + horizon + 1, forecast.discount().begin(),
                                 closing * forecast.discount()[horizon]);
}

double CashFlow::dearestYear(int horizon) const
{
    const int width = std::min(monthsPerYear, horizon + 1);
    double dearest = std::numeric_limits<double>::lowest();
    for (int first = 0; first + width <= horizon + 1; ++first)
        dearest = std::max(dearest, std::reduce(cash.begin() + first, cash.begin() + first + width));
    return dearest;
}

double upfrontOf(const PlainTerms& terms, const Placement& placement, const Plan& plan, double firstColumn)
{
    return placement.move().signedAt == 0 ? firstColumn : Pricing(terms, placement, plan).dueAtSignature();
}

// Every sweep spends its time in these two. With all of pricing inlined, and books of their own that no input can
// share memory with, the compiler keeps the inputs in registers and prices several months at once.

RACKONER_HOT CashFlow cashFlowOf(const PlainTerms& terms, const Placement& placement, const Plan& plan)
{
    CashFlow books;
    Pricing(terms, placement, plan).post(books);
    return {books.cash, books.closing};
}

RACKONER_HOT CashFlow todayCashFlow(const Placement& placement, const Plan& plan, const Signature& signature,
                                    TodayCosts& today)
{
    struct Books {
        CashFlow flow;
        TodayCosts today;

        void add(Charge charge, Place place, int t, double amount)
        {
            flow.add(charge, place, t, amount);
            if (isRunning(traitsOf(charge).timing))
                today.running[t] += amount;
            if (place == Place::Own && isInvoiced(charge))
                today.invoiced[t] += amount;
        }
    };
    Books books;
    const PlainTerms terms(placement.forecast(), today);
    Pricing(terms, placement, plan).post(books);
    today = books.today;
    today.nodes = signature.nodes;
    return books.flow;
}

} // namespace rackoner
