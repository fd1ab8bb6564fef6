#include "model/costs/ledger/cash_flow.h"

#include <numeric>

namespace rackoner {

CashFlow::CashFlow(const Ledger<double>& ledger, int horizon) : cash(columnsOf(ledger, horizon)), orders(horizon + 1)
{
    for (const Row<double>& row : ledger) {
        if (row.billing() == Billing::Closing)
            closing += row.amounts[horizon];
        else if (row.billing() == Billing::Order && row.isCash())
            row.amounts.addTo(orders.data(), row.months);
    }
}

double CashFlow::dearestYear() const
{
    const int width = std::min(monthsPerYear, countOf(cash));
    double dearest = std::numeric_limits<double>::lowest();
    for (auto first = cash.begin(); cash.end() - first >= width; ++first)
        dearest = std::max(dearest, std::reduce(first, first + width, first + width == cash.end() ? -closing : 0));
    return dearest;
}

std::optional<int> CashFlow::runsOutIn(const Finance& finance) const
{
    double left = finance.cashOnHand.value_or(0);
    for (int t = 0; finance.cashOnHand && t < countOf(cash); ++t) {
        left -= cash[t] + (t > 0 ? finance.monthlyBurn : 0) - (t + 1 == countOf(cash) ? closing : 0);
        if (costsMore(0, left))
            return t;
    }
    return std::nullopt;
}

std::optional<double> CashFlow::runway(const Finance& finance) const
{
    const std::optional<int> t = runsOutIn(finance);
    if (!t)
        return std::nullopt;
    const double left =
        finance.cashOnHand.value_or(0) - finance.monthlyBurn * (*t - 1) - std::reduce(cash.begin(), cash.begin() + *t);
    return monthsUntilEmpty(*t, left,
                            finance.monthlyBurn + cash[*t] - orders[*t] - (*t + 1 == countOf(cash) ? closing : 0));
}

CashByLine cashByLine(const Ledger<double>& ledger, int horizon)
{
    CashByLine table(horizon + 1);
    for (const Row<double>& row : ledger) {
        for (int t = row.months.first; row.isCash() && t <= row.months.last; ++t)
            table[t][static_cast<size_t>(row.line())] += row.amounts[t];
    }
    return table;
}

} // namespace rackoner
