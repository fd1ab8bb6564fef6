#include "model/analysis/stresses.h"

#include "model/scenario/inputs.h"

namespace rackoner {
namespace {

constexpr double trendShift = 0.2;
constexpr double overrun = 1.75;

void shiftTrend(Finance& finance, double shift)
{
    const Range& valid = inputOf<&Finance::priceTrend>().valid;
    finance.priceTrend = std::clamp(finance.priceTrend + shift, valid.low, valid.high);
}

DemandShock apply(Stress stress, Scenario& scenario)
{
    const int firstThird = scenario.finance.horizonMonths / 3;
    switch (stress) {
    case Stress::DemandHalves:
        return {firstThird, 0.5};
    case Stress::DemandDoubles:
        return {firstThird, 2};
    case Stress::PricesFall:
        shiftTrend(scenario.finance, -trendShift);
        break;
    case Stress::PricesRise:
        shiftTrend(scenario.finance, trendShift);
        break;
    case Stress::MoveOverruns:
        for (Option& option : scenario.options) {
            option.leadMonths = static_cast<int>(roundUp(option.leadMonths * overrun));
            option.setupCost *= overrun;
        }
        break;
    case Stress::NoResale:
        for (Option& option : scenario.options)
            option.resaleDecline = 1;
        break;
    }
    return {};
}

std::optional<int> excludedHost(const Placement& placement, const Plan& plan, const Ranking& ranking)
{
    if (placement.option().isElastic() || largestShortfall(placement, plan) <= negligibleShortfall)
        return std::nullopt;
    for (const Place place : {Place::Second, Place::Fallback}) {
        if (placement.uses(place) && !ranking.options[placement.optionAt(place)].eligible())
            return placement.optionAt(place);
    }
    return std::nullopt;
}

} // namespace

std::span<const Choice> choicesOf(Stress)
{
    static constexpr std::array choices{
        Choice{"demand_halves", QT_TRANSLATE_NOOP("Text", "Demand halves")},
        Choice{"demand_doubles", QT_TRANSLATE_NOOP("Text", "Demand doubles")},
        Choice{"prices_fall", QT_TRANSLATE_NOOP("Text", "Price trend 20 points lower")},
        Choice{"prices_rise", QT_TRANSLATE_NOOP("Text", "Price trend 20 points higher")},
        Choice{"move_overruns", QT_TRANSLATE_NOOP("Text", "The move overruns by 75%")},
        Choice{"no_resale", QT_TRANSLATE_NOOP("Text", "No resale value")},
    };
    return choices;
}

StressOutcome underStress(Stress stress, const Basis& base, const Ranking& ranking)
{
    Scenario stressed = base.scenario();
    const DemandShock shock = apply(stress, stressed);
    const Basis basis(stressed, base, shock);

    StressOutcome outcome{stress, std::vector<StressedOption>(ranking.options.size()), std::nullopt};
    TodayCosts today;
    const PlainTerms terms(basis, today);
    todayFirst(basis, [&](int o) {
        const Placement placement(basis, o);
        const Plan plan = Planner(placement).plan(ranking.options[o].signature);
        const CashFlow flow = cashFlowOf(terms, placement, plan);
        outcome.options[o] = {flow.presentCost(basis), excludedHost(placement, plan, ranking)};
        if (o == basis.today())
            today = flow.asToday(ranking.options[o].signature);
    });
    outcome.winner = cheapest(
        basis.optionCount(), basis.today(), [&](int o) { return outcome.options[o].presentCost; },
        [&](int o) { return ranking.options[o].eligible(); });
    return outcome;
}

} // namespace rackoner
