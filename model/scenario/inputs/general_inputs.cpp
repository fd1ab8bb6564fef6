#include "model/scenario/inputs/input_tables.h"

#include <vector>

namespace rackoner::tables {

std::span<const Input> top()
{
    static const std::vector<Input> inputs{
        {.key = "title",
         .field = field<&Scenario::title>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Title"),
         .helpText = QT_TRANSLATE_NOOP("Text", "What this scenario is about.")},
        {.key = "about",
         .field = field<&Scenario::about>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "About"),
         .helpText = QT_TRANSLATE_NOOP("Text", "A note on what this scenario shows or assumes.")},
        {.key = "currency",
         .field = field<&Scenario::currency>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Currency"),
         .helpText = QT_TRANSLATE_NOOP("Text", "That of every sum of money, such as USD or EUR.")},
        {.key = "first_month",
         .field = field<&Scenario::firstMonth>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "First month"),
         .helpText = QT_TRANSLATE_NOOP("Text", "The calendar month in which the plan starts, such as 2027-03."),
         .blankText = QT_TRANSLATE_NOOP("Text", "Next month")},
        {.key = "today",
         .field = field<&Scenario::today>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "In use today"),
         .helpText = QT_TRANSLATE_NOOP("Text", "The options that the work runs on now."),
         .required = true},
        {.key = "mix",
         .field = field<&Scenario::mix>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Your own mix"),
         .helpText = QT_TRANSLATE_NOOP(
             "Text",
             "Options to use together, as one more plan in the ranking. Those that are paid by the hour take the peaks in this order, and holdings are renewed."),
         .blankText = QT_TRANSLATE_NOOP("Text", "None")},
    };
    return inputs;
}

std::span<const Input> finance()
{
    static const std::vector<Input> inputs{
        {.key = "horizon_months",
         .field = field<&Finance::horizonMonths>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Horizon"),
         .helpText = QT_TRANSLATE_NOOP("Text", "How far ahead costs are counted."),
         .unit = Unit::Months,
         .valid = {1, maxHorizonMonths, true},
         .plausible = {6, 84},
         .required = true},
        {.key = "discount_rate",
         .field = field<&Finance::discountRate>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Discount rate"),
         .helpText = QT_TRANSLATE_NOOP("Text", "How much less money counts for each year that it is paid later."),
         .unit = Unit::SharePerYear,
         .valid = {0, 10},
         .plausible = {0, 0.3}},
        {.key = "price_trend",
         .field = field<&Finance::priceTrend>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "GPU price trend"),
         .helpText = QT_TRANSLATE_NOOP("Text", "How the price of today’s performance moves. Negative if it falls."),
         .unit = Unit::SharePerYear,
         .valid = yearlyChange,
         .plausible = {-0.5, 0.5}},
        {.key = "demand_uncertainty",
         .field = field<&Finance::demandUncertainty>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Uncertainty of the forecast"),
         .helpText = QT_TRANSLATE_NOOP(
             "Text",
             "How far demand could be off after a year, either way. Plans are ranked by what they cost on average over a low, the planned and a high future."),
         .unit = Unit::Share,
         .valid = {0, 0.9},
         .plausible = {0, 0.5}},
        {.key = "cost_per_fte",
         .field = field<&Finance::costPerFte>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Cost of an engineer"),
         .helpText = QT_TRANSLATE_NOOP("Text", "Salary and overheads of one full-time engineer."),
         .unit = Unit::MoneyPerYear,
         .valid = anyAmount,
         .plausible = {50'000, 500'000}},
        {.key = "cost_inflation",
         .field = field<&Finance::costInflation>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Cost inflation"),
         .helpText = QT_TRANSLATE_NOOP("Text", "How staff, facility and compliance costs rise."),
         .unit = Unit::SharePerYear,
         .valid = yearlyChange,
         .plausible = {0, 0.15}},
        {.key = "work_ends",
         .field = field<&Finance::workEnds>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Work ends at the horizon"),
         .helpText = QT_TRANSLATE_NOOP(
             "Text", "Nobody needs the GPUs afterwards, so what is left of a term is paid for nothing.")},
        {.key = "staff_turnover",
         .field = field<&Finance::staffTurnover>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Staff turnover"),
         .helpText = QT_TRANSLATE_NOOP("Text", "The share of the engineers who leave in a year."),
         .unit = Unit::SharePerYear,
         .valid = anyShare,
         .plausible = {0, 0.4}},
        {.key = "replacement_months",
         .field = field<&Finance::replacementMonths>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Cost of replacing one"),
         .helpText = QT_TRANSLATE_NOOP("Text", "Hiring and settling in, in months of an engineer’s cost."),
         .unit = Unit::Months,
         .valid = {0, 240},
         .plausible = {0, 12}},
        {.key = "exchange_rate",
         .field = field<&Finance::exchangeRate>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Exchange rate"),
         .helpText = QT_TRANSLATE_NOOP(
             "Text",
             "Units of this currency for one US dollar. It is applied once, when a catalog price is copied in."),
         .unit = Unit::None,
         .valid = aboveZero,
         .plausible = {0.1, 2000},
         .blankText = QT_TRANSLATE_NOOP("Text", "Not set")},
        {.key = "invoice_total",
         .field = field<&Finance::invoiceTotal>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Invoice total"),
         .helpText = QT_TRANSLATE_NOOP(
             "Text",
             "What your providers really bill in a month. It is only compared with the bill that Rackoner works out."),
         .unit = Unit::MoneyPerMonth,
         .valid = anyAmount,
         .plausible = {1000, 20e6},
         .blankText = QT_TRANSLATE_NOOP("Text", "Not entered")},
    };
    return inputs;
}

std::span<const Input> requirements()
{
    static const std::vector<Input> inputs{
        {.key = "compliance",
         .field = field<&Requirements::compliance>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Compliance"),
         .helpText = QT_TRANSLATE_NOOP(
             "Text", "The least isolation that all work needs. Options that offer less are excluded.")},
        {.key = "regions",
         .field = field<&Requirements::regions>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Allowed regions"),
         .helpText = QT_TRANSLATE_NOOP("Text", "Where work may run. Empty for anywhere."),
         .blankText = QT_TRANSLATE_NOOP("Text", "Anywhere")},
        {.key = "max_fte",
         .field = field<&Requirements::maxFte>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Most engineers"),
         .helpText = QT_TRANSLATE_NOOP("Text", "The largest team that you can have to run the GPUs."),
         .unit = Unit::People,
         .valid = anyAmount,
         .plausible = {0, 20},
         .blankText = QT_TRANSLATE_NOOP("Text", "No limit")},
        {.key = "max_upfront",
         .field = field<&Requirements::maxUpfront>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Most up front"),
         .helpText = QT_TRANSLATE_NOOP("Text", "The most that can be paid at signature."),
         .unit = Unit::Money,
         .valid = anyAmount,
         .plausible = {10'000, 1e8},
         .blankText = QT_TRANSLATE_NOOP("Text", "No limit")},
        {.key = "max_cash_per_year",
         .field = field<&Requirements::maxCashPerYear>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Most cash in a year"),
         .helpText = QT_TRANSLATE_NOOP("Text", "The most that can be paid in any twelve months."),
         .unit = Unit::Money,
         .valid = anyAmount,
         .plausible = {100'000, 1e9},
         .blankText = QT_TRANSLATE_NOOP("Text", "No limit")},
        {.key = "max_term_months",
         .field = field<&Requirements::maxTermMonths>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Longest term"),
         .helpText = QT_TRANSLATE_NOOP("Text", "The longest contract or service life that you would accept."),
         .unit = Unit::Months,
         .valid = anyMonths,
         .plausible = {1, 60},
         .blankText = QT_TRANSLATE_NOOP("Text", "No limit")},
        {.key = "min_runway_months",
         .field = field<&Requirements::minRunwayMonths>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Least runway"),
         .helpText = QT_TRANSLATE_NOOP("Text", "How long the cash on hand must last under a plan."),
         .unit = Unit::Months,
         .valid = {1, maxHorizonMonths, true},
         .plausible = {3, 48},
         .blankText = QT_TRANSLATE_NOOP("Text", "No limit")},
    };
    return inputs;
}

std::span<const Input> team()
{
    static const std::vector<Input> inputs{
        {.key = "maturity",
         .field = field<&Team::maturity>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Team"),
         .helpText =
             QT_TRANSLATE_NOOP("Text", "Who you have to run GPUs. It moves the decision matrix, not the costs.")},
        {.key = "has_facility",
         .field = field<&Team::hasFacility>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Has a facility"),
         .helpText = QT_TRANSLATE_NOOP("Text", "You have space, power and cooling for your own hardware.")},
    };
    return inputs;
}

} // namespace rackoner::tables
