#include "model/costs/ledger/cash_flow.h"

#include <numeric>

namespace rackoner {

CashFlow::CashFlow(const Ledger<double>& ledger, int horizon) : cash(cashColumns(ledger, horizon))
{
    for (const Row<double>& row : ledger) {
        if (row.billing() == Billing::Closing)
            closing += row.amounts[horizon];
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
