#include "model/analysis/migration/signing.h"

#include "model/analysis/effort.h"
#include "model/analysis/fleet/ageing.h"
#include "model/base/job_control.h"
#include "model/ranking/search.h"

namespace rackoner {
namespace {

SigningScan scanMonths(const Search& search, int option, const StopRequest& stop)
{
    const Forecast& forecast = search.futures().planned();
    SigningScan timing{option, {}};
    const int lead = forecast.market()[option].isHeld ? 0 : moveTo(forecast.scenario(), option).lead;
    const int last = std::max(0, forecast.horizon() - 1 - lead);
    for (int month = 0; month <= last && (month == 0 || !stop()); ++month) {
        const Appraisal appraisal = search.planOf(option, month);
        if (month == timing.soonest && month < last && !forecast.option(option).signatureMonth &&
            month < appraisal.leeway.front().firstMonth)
            ++timing.soonest;
        const SigningMonth& added = timing.months.emplace_back(
            SigningMonth{appraisal.presentCost, appraisal.expectedCost, appraisal.eligible()});
        const SigningMonth& best = timing.months[timing.best];
        const bool mayWait = month + lead <= search.space().grace();
        if (month <= timing.soonest ||
            (added.eligible != best.eligible ? added.eligible
                                             : mayWait && costsMore(best.expectedCost, added.expectedCost)))
            timing.best = month;
    }
    return timing;
}

/// The scenario with the demand that it has after so many months.
Scenario grownFor(const Forecast& forecast, int months)
{
    Scenario grown = forecast.scenario();
    advanceForecasts(grown, months);
    return grown;
}

std::vector<Milestone> milestonesOf(const Forecast& forecast, int option, const StopRequest& stop)
{
    using Kind = Milestone::Kind;
    const Scenario& scenario = forecast.scenario();
    const bool grows = std::ranges::any_of(
        scenario.workloads, [](const Workload& work) { return work.growth != 0 || !work.monthlyFactors.isEmpty(); });
    const auto firstMonthWith = [&](const auto& holds) -> std::optional<int> {
        for (int month = 0; month < (grows ? forecast.horizon() : 1) && !stop(); ++month) {
            if (holds(grownFor(forecast, month)))
                return month;
        }
        return std::nullopt;
    };
    const std::optional<int> crossing = firstMonthWith([&](const Scenario& grown) {
        return costsMore(appraisalIn(grown, forecast.today()).expectedCost,
                         appraisalIn(signedAfter(grown, option, 0), option).expectedCost);
    });
    const Thresholds& rules = scenario.thresholds;
    std::vector<Milestone> found{{Kind::Crossover, crossing, monthlySpend(grownFor(forecast, crossing.value_or(0)))},
                                 {Kind::SpendRule, firstMonthWith([&](const Scenario& grown) {
                                      return costsMore(monthlySpend(grown), rules.monthlySpend);
                                  }),
                                  rules.monthlySpend}};
    for (const auto& rule :
         {std::pair(Kind::SmallScaleRule, rules.smallPeakGpus), {Kind::LargeScaleRule, rules.largePeakGpus}})
        found.push_back({rule.first, firstMonthWith([&](const Scenario& grown) {
                             return grown.peakGpus() >= rule.second - countTolerance;
                         }),
                         rule.second});
    for (int o = 0; o < forecast.optionCount(); ++o) {
        const Option& holder = forecast.option(o);
        if ((o == option || scenario.isHeld(o)) && holder.usableCredits() > 0 && holder.creditsExpireMonths)
            found.push_back({Kind::CreditsExpire, holder.creditsExpireMonths, holder.credits, o});
    }
    for (const int held : forecast.market().holdings()) {
        if (const int end = forecast.option(held).heldUntil(); end > 0)
            found.push_back({Kind::ContractEnds, end, 0, held});
    }
    return found;
}

} // namespace

Scenario signedAfter(Scenario scenario, int option, int months)
{
    scenario.options[option].signatureMonth = months;
    return scenario;
}

SigningScan timingOf(const Scenario& scenario, int option, const StopRequest& stop)
{
    const Forecast forecast(scenario);
    const Search search(forecast);
    const Appraisal& staying = search.stayingPut();
    SigningScan timing = scanMonths(search, option, stop);
    timing.staying = {staying.presentCost, staying.expectedCost, staying.eligible()};
    if (!scenario.isHeld(option)) {
        timing.milestones = milestonesOf(forecast, option, stop);
        timing.planning =
            planningLead(scenario, option, needsOf(signedAfter(scenario, option, timing.best), option).hires() > 0);
    }
    return timing;
}

std::optional<BetterSigning> betterSigning(const Forecast& forecast, const Ranking& ranking, const StopRequest& stop)
{
    const Scenario& scenario = forecast.scenario();
    if (!ranking.winner || !ranking.options[forecast.today()].eligible())
        return std::nullopt;
    std::vector<int> moves;
    for (int o = 0; o < forecast.optionCount(); ++o) {
        // The others fail a gate that no month can change.
        const auto dependsOnMonth = [](const Exclusion& exclusion) {
            return std::ranges::count(std::array{Gate::Staff, Gate::Upfront, Gate::Budget, Gate::Runway, Gate::Unserved,
                                                 Gate::NeverStarts},
                                      exclusion.gate) > 0;
        };
        if (!scenario.isHeld(o) && scenario.options[o].signatureMonth &&
            std::ranges::all_of(ranking.options[o].exclusions, dependsOnMonth))
            moves.push_back(o);
    }
    std::ranges::stable_sort(moves, {}, [&](int o) { return ranking.options[o].expectedCost; });
    if (searchEffortOf(scenario) > 100)
        moves.resize(std::min<size_t>(moves.size(), 3));

    const Search search(forecast);
    std::optional<BetterSigning> best;
    for (const int o : moves) {
        const SigningScan timing = scanMonths(search, o, stop);
        const SigningMonth& month = timing.months[timing.best];
        const double saving = ranking.options[*ranking.winner].expectedCost - month.expectedCost;
        if (month.eligible && costsMore(saving, best ? best->saving : 0))
            best = {o, timing.best, saving};
    }
    return best;
}

} // namespace rackoner
