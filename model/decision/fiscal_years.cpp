#include "model/decision/fiscal_years.h"

#include "model/costs/costing.h"

namespace rackoner {
namespace {

double FiscalCash::*partOf(const Entry& row)
{
    switch (row.account()) {
    case Account::Capital:
        return &FiscalCash::capital;
    case Account::Moving:
        return &FiscalCash::moving;
    case Account::Operating:
        break;
    }
    return row.billing() == Billing::Variable || row.billing() == Billing::Credit ? &FiscalCash::variable
                                                                                  : &FiscalCash::fixed;
}

} // namespace

FiscalCash& FiscalCash::operator+=(const FiscalCash& other)
{
    return *this = {capital + other.capital, fixed + other.fixed, variable + other.variable, moving + other.moving};
}

FiscalCash FiscalYears::all() const
{
    FiscalCash sum = closing;
    for (const Year& year : years)
        sum += year.cash;
    return sum;
}

FiscalYears fiscalYears(const Evaluation& evaluation, int option, QDate firstMonth, int yearStarts)
{
    const Forecast forecast(evaluation.scenario);
    FiscalYears made;
    std::vector<FiscalYears::Year>& years = made.years;
    std::vector<int> yearOf(forecast.horizon() + 1);
    for (int month = 1; month <= forecast.horizon(); ++month) {
        const QDate date = QDate(firstMonth.year(), firstMonth.month(), 1).addMonths(month - 1);
        if (month == 1 || date.month() == yearStarts)
            years.push_back({date, date});
        years.back().last = date;
        yearOf[month] = countOf(years) - 1;
    }
    const PricedPlan plan(forecast, option, evaluation.options[option].decisions);
    for (const Row<double>& row : plan.costs.ledger) {
        const bool isPaidAhead = row.billing() == Billing::Order || row.billing() == Billing::Disposal;
        for (int t = row.months.first; row.isCash() && t <= row.months.last; ++t) {
            const int month = std::min(isPaidAhead ? t + 1 : t, forecast.horizon());
            FiscalCash& cash = row.billing() == Billing::Closing ? made.closing : years[yearOf[month]].cash;
            cash.*partOf(row) += row.amounts[t];
        }
    }
    return made;
}

} // namespace rackoner
