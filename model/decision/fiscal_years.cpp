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
    case Account::Financing:
        return &FiscalCash::financing;
    case Account::Tax:
        return &FiscalCash::tax;
    case Account::Operating:
        break;
    }
    return row.billing() == Billing::Variable || row.billing() == Billing::Credit ? &FiscalCash::variable
                                                                                  : &FiscalCash::fixed;
}

} // namespace

FiscalCash& FiscalCash::operator+=(const FiscalCash& other)
{
    return *this = {capital + other.capital, fixed + other.fixed,         variable + other.variable,
                    moving + other.moving,   financing + other.financing, tax + other.tax};
}

FiscalCash FiscalYears::all() const
{
    FiscalCash sum = closing;
    for (const Year& year : years)
        sum += year.cash;
    return sum;
}

std::vector<FiscalYear> fiscalCalendar(const Scenario& scenario, QDate day)
{
    return fiscalCalendar(scenario.finance.horizonMonths, scenario.startOr(day), scenario.report.fiscalYearStarts);
}

FiscalYears fiscalYears(const Evaluation& evaluation, int option, QDate firstMonth, int yearStarts)
{
    const Forecast forecast(evaluation.scenario);
    FiscalYears made;
    for (const FiscalYear& year : fiscalCalendar(forecast.horizon(), firstMonth, yearStarts))
        made.years.push_back({year});
    const PricedPlan plan(forecast, option, evaluation.options[option].decisions);
    for (const Row<double>& row : plan.costs.ledger) {
        for (int t = row.months.first; row.isCash() && t <= row.months.last; ++t) {
            const int month = row.monthOf(t, forecast.horizon());
            const auto year =
                std::ranges::find_if(made.years, [month](const FiscalYear& each) { return month <= each.months.last; });
            FiscalCash& cash = year == made.years.end() ? made.closing : year->cash;
            cash.*partOf(row) += row.amounts[t];
        }
    }
    return made;
}

} // namespace rackoner
