#include "model/analysis/negotiation/levers.h"

#include "model/scenario/edits/currency.h"
#include "model/scenario/inputs/inputs.h"

#include <set>

namespace rackoner {

namespace {

constexpr double prepaymentStep = 0.1;

/// On top of any steps that it has.
Tiers steppedDown(const Option& quote)
{
    std::set<double> months;
    for (int month = monthsPerYear; month < quote.termMonths; month += monthsPerYear)
        months.insert(month);
    for (const Tier& step : quote.priceSteps)
        months.insert(step.from);
    Tiers steps;
    for (const double month : months) {
        double share = 1;
        for (const Tier& step : quote.priceSteps)
            share = step.from <= month ? step.rate : share;
        steps.append({month, converted(share, std::pow(1 - yearlyStepDown, std::floor(month / monthsPerYear)))});
    }
    return steps;
}

std::vector<Option> rampsOf(const Option& quote)
{
    const QList<Tiers> usual{{{0, 0.5}, {3, 1}}, {{0, 0.5}, {6, 1}}, {{0, 0.75}, {3, 1}}, {{0, 0.75}, {6, 1}}};
    std::vector<Option> quotes;
    for (const Tiers& ramp : quote.ramp.isEmpty() ? usual : QList<Tiers>(1)) {
        if (ramp.isEmpty() || ramp.back().from < quote.termMonths)
            quotes.emplace_back(quote).ramp = ramp;
    }
    return quotes;
}

double storageServedBy(const Scenario& scenario, int option)
{
    double stored = 0;
    for (const Workload& work : scenario.workloads)
        stored += scenario.options[option].servesWorkload(work) ? work.storageTb : 0;
    return roundUp(stored);
}

} // namespace

std::span<const Choice> choicesOf(Lever)
{
    static constexpr std::array choices{
        Choice{"longer_term", QT_TRANSLATE_NOOP("Text", "A longer term")},
        Choice{"shorter_term", QT_TRANSLATE_NOOP("Text", "A shorter term")},
        Choice{"less_prepaid", QT_TRANSLATE_NOOP("Text", "Less paid in advance")},
        Choice{"more_prepaid", QT_TRANSLATE_NOOP("Text", "More paid in advance")},
        Choice{"ramp", QT_TRANSLATE_NOOP("Text", "Another ramp")},
        Choice{"step_down", QT_TRANSLATE_NOOP("Text", "A yearly step down")},
        Choice{"lower_exit_fee", QT_TRANSLATE_NOOP("Text", "A lower exit fee")},
        Choice{"earlier_delivery", QT_TRANSLATE_NOOP("Text", "Earlier delivery")},
        Choice{"included_storage", QT_TRANSLATE_NOOP("Text", "Included storage")},
    };
    return choices;
}

Option withTerm(Option quote, int months)
{
    if (quote.reviewMonths)
        quote.reviewMonths = quote.reviewMonths == quote.termMonths ? months : std::gcd(months, *quote.reviewMonths);
    quote.termMonths = months;
    quote.monthsLeft.reset();
    return quote;
}

std::vector<Option> quotesWith(Lever lever, const Scenario& scenario, int option)
{
    const Option& quote = scenario.options[option];
    const bool isRented = quote.isDedicated() && !quote.isOwned();
    const bool hasAnniversary = isRented && quote.termMonths > monthsPerYear;
    Option changed = quote;
    switch (lever) {
    case Lever::LongerTerm:
        if (const int months = quote.termMonths + monthsPerYear;
            isRented && inputOf<&Option::termMonths>().valid.holds(months))
            changed = withTerm(quote, months);
        break;
    case Lever::ShorterTerm:
        changed = hasAnniversary ? withTerm(quote, quote.termMonths - monthsPerYear) : quote;
        break;
    case Lever::LessPrepaid:
    case Lever::MorePrepaid:
        if (isRented)
            changed.prepayShare = std::clamp(
                converted(quote.prepayShare + (lever == Lever::MorePrepaid ? prepaymentStep : -prepaymentStep), 1), 0.0,
                1.0);
        break;
    case Lever::Ramp:
        return isRented && !scenario.isHeld(option) ? rampsOf(quote) : std::vector<Option>();
    case Lever::StepDown:
        changed.priceSteps = hasAnniversary ? steppedDown(quote) : quote.priceSteps;
        break;
    case Lever::LowerExitFee:
        changed.exitFeeShare /= hasAnniversary ? 2 : 1;
        break;
    case Lever::EarlierDelivery:
        if (quote.isDedicated() && !scenario.isHeld(option) && quote.hasMigrationPlan)
            changed.deliveryWeeks = std::max(0.0, quote.deliveryWeeks - 4);
        else if (quote.isDedicated() && !scenario.isHeld(option))
            changed.leadMonths = std::max(0, quote.leadMonths - 1);
        break;
    case Lever::IncludedStorage:
        if (!quote.isOwned() && quote.storagePerTbMonth > 0)
            changed.includedStorageTb = std::max(quote.includedStorageTb, storageServedBy(scenario, option));
        break;
    }
    return changed == quote ? std::vector<Option>() : std::vector{changed};
}

} // namespace rackoner
