#include "model/decision/fiscal_years.h"

#include "model/costs/pricing.h"

namespace rackoner {
namespace {

double FiscalCash::*partOf(Charge charge)
{
    switch (charge) {
    case Charge::Purchase:
    case Charge::Resale:
    case Charge::ClosingResale:
    case Charge::ClosingExtras:
    case Charge::ExitSale:
    case Charge::ClosingExitSale:
        return &FiscalCash::capital;
    case Charge::SetupCost:
    case Charge::Overlap:
    case Charge::UntilCutover:
    case Charge::WearWhileWaiting:
    case Charge::RemainingRent:
    case Charge::ClosingRemainingRent:
        return &FiscalCash::moving;
    default:
        return traitsOf(charge).timing == Timing::Variable || charge == Charge::Credits ? &FiscalCash::variable
                                                                                        : &FiscalCash::fixed;
    }
}

struct FiscalBooks {
    FiscalYears made;
    /// By month.
    std::vector<int> yearOf;

    void add(Charge charge, Place, int t, double amount)
    {
        const Timing timing = traitsOf(charge).timing;
        const int month =
            std::min(timing == Timing::Order || timing == Timing::Disposal ? t + 1 : t, countOf(yearOf) - 1);
        FiscalCash& cash = timing == Timing::Closing ? made.closing : made.years[yearOf[month]].cash;
        if (timing != Timing::Prepaid)
            cash.*partOf(charge) += amount;
    }
};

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
    FiscalBooks books{{}, std::vector<int>(forecast.horizon() + 1)};
    std::vector<FiscalYears::Year>& years = books.made.years;
    for (int month = 1; month <= forecast.horizon(); ++month) {
        const QDate date = QDate(firstMonth.year(), firstMonth.month(), 1).addMonths(month - 1);
        if (month == 1 || date.month() == yearStarts)
            years.push_back({date, date});
        years.back().last = date;
        books.yearOf[month] = countOf(years) - 1;
    }
    const Placement placement(forecast, option);
    const Plan plan = Planner(placement).plan(evaluation.options[option].signature);
    const PlainTerms terms(forecast, evaluation.todayCosts);
    Pricing(terms, placement, plan).post(books);
    return books.made;
}

} // namespace rackoner
