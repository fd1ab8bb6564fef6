#include "model/analysis/risk/stresses.h"

#include "model/costs/costing.h"
#include "model/scenario/edits/parameter.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner {
namespace {

constexpr double trendShift = 0.2;
constexpr double overrun = 1.75;

void shiftTrend(Finance& finance, double shift)
{
    const Range& valid = inputOf<&Finance::priceTrend>().valid;
    finance.priceTrend = std::clamp(finance.priceTrend + shift, valid.low, valid.high);
}

Shock apply(Stress stress, Scenario& scenario)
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
        return {.migrationOverrun = overrun};
    case Stress::NoResale:
        for (Option& option : scenario.options)
            option.resaleDecline = 1;
        break;
    }
    return {};
}

std::optional<int> excludedHost(const PricedPlan<double>& plan, const Ranking& ranking)
{
    const Costs<double>& costs = plan.costs;
    if (!plan.costing.plan().starts() || costs.shortfall.largestIn(plan.costing.plan().settled) <= negligibleShare)
        return std::nullopt;
    const auto host = std::ranges::find_if(costs.usages, [&](const Usage<double>& usage) {
        return !usage.contract && !ranking.options[usage.option].eligible();
    });
    return host == costs.usages.end() ? std::nullopt : std::optional(host->option);
}

/// Whether a plan is sure to come out as it was ranked, with no work for an excluded option.
bool isSpared(Stress stress, const Forecast& forecast, const Ranking& ranking, int lead)
{
    const auto isOwned = [&](int o) { return forecast.option(o).isOwned(); };
    if (stress != Stress::NoResale || isOwned(lead) || std::ranges::any_of(forecast.market().holdings(), isOwned))
        return false;
    const Plan plan = planOf(forecast.market(), forecast.scenario(), 1, lead, ranking.options[lead].decisions);
    return std::ranges::all_of(
        plan.uses, [&](const Use& use) { return use.option == lead || ranking.options[use.option].eligible(); });
}

StressedCosts costsOn(const Forecast& forecast, const Ranking& ranking, std::optional<Stress> stress = {})
{
    StressedCosts costs{std::vector<StressedOption>(ranking.options.size()), std::nullopt};
    const auto outcomeOf = [&](const PricedPlan<double>& plan) {
        return StressedOption{plan.presentCost(), excludedHost(plan, ranking)};
    };
    const PricedPlan today(forecast, forecast.today(), ranking.options[forecast.today()].decisions);
    for (int o = 0; o < forecast.rowCount(); ++o) {
        if (o == forecast.today())
            costs.options[o] = outcomeOf(today);
        else if (stress && isSpared(*stress, forecast, ranking, o))
            costs.options[o].presentCost = ranking.options[o].presentCost;
        else
            costs.options[o] = outcomeOf(PricedPlan(forecast, o, ranking.options[o].decisions, &today.costs));
    }
    costs.winner = cheapest(
        forecast.rowCount(), forecast.today(), [&](int o) { return costs.options[o].presentCost; },
        [&](int o) { return ranking.options[o].eligible(); });
    return costs;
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

StressOutcome underStress(Stress stress, const Forecast& base, const Ranking& ranking)
{
    Scenario stressed = base.scenario();
    const Shock shock = apply(stress, stressed);
    return {costsOn(Forecast({&stressed}, base, {shock}), ranking, stress), stress};
}

StressedCosts underStress(const OwnStress& stress, const Forecast& base, const Ranking& ranking)
{
    std::vector<Parameter> parameters;
    std::vector<double> values;
    for (const OwnStress::Setting& setting : stress.settings) {
        parameters.push_back(Parameter::afterSigning(base.scenario(), setting.key));
        values.push_back(setting.value);
    }
    Scenario stressed = base.scenario();
    moveAfterSigning(stressed, base.scenario(), parameters, values);
    return costsOn(Forecast({&stressed}, base, {Shock{stress.afterMonth, stress.demandFactor}}), ranking);
}

std::vector<StressedCosts> underAllStresses(const Scenario& scenario)
{
    const Forecast forecast(scenario);
    const Ranking ranking = rank(forecast);
    std::vector<StressedCosts> all;
    all.reserve(standardStresses.size() + scenario.stresses.size());
    for (const Stress stress : standardStresses)
        all.push_back(underStress(stress, forecast, ranking));
    for (const OwnStress& stress : scenario.stresses)
        all.push_back(underStress(stress, forecast, ranking));
    return all;
}

} // namespace rackoner
