#include "model/analysis/risk/stresses.h"

#include "model/costs/costing.h"
#include "model/ranking/search.h"
#include "model/scenario/edits/parameter.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner {
namespace {

constexpr double trendShift = 0.2;
constexpr double overrun = 1.75;
constexpr double spotLeft = 0.5;
constexpr double scarcityPremium = 1.25;
constexpr double currencyShift = 0.15;

void shiftTrend(Finance& finance, double shift)
{
    const Range& valid = inputOf<&Finance::priceTrend>().valid;
    finance.priceTrend = std::clamp(finance.priceTrend + shift, valid.low, valid.high);
}

Shock apply(Stress stress, Scenario& scenario)
{
    const int firstThird = stressMonthOf(scenario);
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
    case Stress::GpusRunShort:
        // On demand has to take whatever finds no other place, so there the shortage shows in the price.
        for (Option& option : scenario.options) {
            option.availability *= option.kind == OptionKind::Spot ? spotLeft : 1;
            option.pricePerGpuHour *= option.kind == OptionKind::OnDemand ? scarcityPremium : 1;
        }
        break;
    case Stress::CurrencyRises:
    case Stress::CurrencyFalls:
        for (Option& option : scenario.options) {
            if (scenario.isForeign(option))
                option.scalePrices(stress == Stress::CurrencyRises ? 1 + currencyShift : 1 - currencyShift);
        }
        break;
    }
    return {};
}

std::optional<int> excludedHost(const Plan& plan, const Costs<double>& costs, const Ranking& ranking)
{
    if (!plan.starts() || costs.shortfall.largestIn(plan.settled) <= negligibleShare)
        return std::nullopt;
    const auto host = std::ranges::find_if(costs.usages, [&](const Usage<double>& usage) {
        return !usage.contract && !ranking.options[usage.option].eligible();
    });
    return host == costs.usages.end() ? std::nullopt : std::optional(host->option);
}

/// Whether a plan is sure to come out as it was ranked, with no work for an excluded option.
bool isSpared(Stress stress, const Forecast& forecast, const Ranking& ranking, int row)
{
    if (stress != Stress::NoResale)
        return false;
    const Plan plan = planOf(forecast.market(), forecast.scenario(), 1, row, ranking.options[row].decisions);
    const auto isOwned = [&](int o) { return forecast.option(o).isOwned(); };
    return std::ranges::none_of(forecast.market().holdings(), isOwned) &&
           std::ranges::all_of(plan.uses, [&](const Use& use) {
               return !isOwned(use.option) && (plan.dealWith(use.option) || ranking.options[use.option].eligible());
           });
}

StressedCosts costsOn(const Scenario& stressed, const Shock& shock, const Forecast& base, const Ranking& ranking,
                      std::optional<Stress> stress = {})
{
    Futures futures(stressed, base, shock);
    futures.stayPut(ranking.options[base.today()].decisions);
    StressedCosts made;
    for (int row = 0; row < ranking.rowCount(); ++row) {
        const Appraisal& ranked = ranking.options[row];
        if (stress && isSpared(*stress, base, ranking, row)) {
            made.options.push_back({ranked.presentCost, ranked.expectedCost, {}});
            continue;
        }
        const ExpectedCosting costing(futures, row, ranked.decisions);
        Costs<double> costs;
        costing.planned().price(ranked.decisions.order(), costs);
        const Expectation cost = costing.expectationOf(ranked.decisions.order(), costing.planned().presentCost(costs));
        made.options.push_back(
            {cost.presentCost, cost.expectedCost, excludedHost(costing.planned().plan(), costs, ranking)});
    }
    made.winner = cheapest(
        ranking.rowCount(), base.today(), [&](int o) { return made.options[o].expectedCost; },
        [&](int o) { return ranking.options[o].eligible(); });
    return made;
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
        Choice{"gpus_run_short", QT_TRANSLATE_NOOP("Text", "GPUs by the hour run short")},
        Choice{"currency_rises", QT_TRANSLATE_NOOP("Text", "Vendors’ currency 15% dearer")},
        Choice{"currency_falls", QT_TRANSLATE_NOOP("Text", "Vendors’ currency 15% cheaper")},
    };
    return choices;
}

std::span<const Stress> standardStresses(const Scenario& scenario)
{
    static constexpr std::array all{Stress::DemandHalves, Stress::DemandDoubles, Stress::PricesFall,
                                    Stress::PricesRise,   Stress::MoveOverruns,  Stress::NoResale,
                                    Stress::GpusRunShort, Stress::CurrencyRises, Stress::CurrencyFalls};
    const bool isAnyForeign =
        std::ranges::any_of(scenario.options, [&](const Option& option) { return scenario.isForeign(option); });
    return std::span(all).first(isAnyForeign ? all.size() : static_cast<size_t>(Stress::CurrencyRises));
}

StressOutcome underStress(Stress stress, const Forecast& base, const Ranking& ranking)
{
    Scenario stressed = base.scenario();
    const Shock shock = apply(stress, stressed);
    return {costsOn(stressed, shock, base, ranking, stress), stress};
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
    return costsOn(stressed, {stress.afterMonth, stress.demandFactor}, base, ranking);
}

std::vector<StressedCosts> underAllStresses(const Scenario& scenario)
{
    const Forecast forecast(scenario);
    const Ranking ranking = rank(forecast);
    std::vector<StressedCosts> all;
    all.reserve(standardStresses(scenario).size() + scenario.stresses.size());
    for (const Stress stress : standardStresses(scenario))
        all.push_back(underStress(stress, forecast, ranking));
    for (const OwnStress& stress : scenario.stresses)
        all.push_back(underStress(stress, forecast, ranking));
    return all;
}

} // namespace rackoner
