#include "model/analysis/migration/signing.h"

#include "model/analysis/effort.h"
#include "model/analysis/fleet/ageing.h"
#include "model/base/job_control.h"
#include "model/ranking/appraisal.h"

namespace rackoner {
namespace {

SigningScan scanMonths(const Forecast& forecast, int option, const HeldOrders& today, const StopRequest& stop)
{
    SigningScan timing{option, {}};
    const int last = std::max(0, forecast.horizon() - 1 -
                                     (forecast.market()[option].isHeld ? 0 : moveTo(forecast.scenario(), option).lead));
    for (int month = 0; month <= last && (month == 0 || !stop()); ++month) {
        const Appraisal appraisal = appraisalOf(forecast, option, today, month);
        const SigningMonth& added =
            timing.months.emplace_back(SigningMonth{appraisal.presentCost, appraisal.eligible()});
        const SigningMonth& best = timing.months[timing.best];
        if (added.eligible != best.eligible ? added.eligible : costsMore(best.presentCost, added.presentCost))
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
        return costsMore(appraisalIn(grown, forecast.today()).presentCost,
                         appraisalIn(signedAfter(grown, option, 0), option).presentCost);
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
    const Appraisal staying = appraisalOf(forecast, forecast.today(), {});
    SigningScan timing = scanMonths(forecast, option, staying.decisions.today, stop);
    timing.staying = {staying.presentCost, staying.eligible()};
    if (!scenario.isHeld(option)) {
        timing.milestones = milestonesOf(forecast, option, stop);
        timing.planning = planningLead(scenario, option, needsOf(signedAfter(scenario, option, timing.best), option));
    }
    return timing;
}

std::optional<BetterSigning> betterSigning(const Scenario& scenario, const StopRequest& stop)
{
    const Forecast forecast(scenario);
    const Ranking ranking = rank(forecast);
    if (!ranking.winner || !ranking.options[forecast.today()].eligible())
        return std::nullopt;
    std::vector<int> moves;
    for (int o = 0; o < forecast.optionCount(); ++o) {
        // The others fail a gate that no month can change.
        const auto dependsOnMonth = [](const Exclusion& exclusion) {
            return std::ranges::count(
                       std::array{Gate::Staff, Gate::Upfront, Gate::Budget, Gate::Unserved, Gate::NeverStarts},
                       exclusion.gate) > 0;
        };
        if (!scenario.isHeld(o) && std::ranges::all_of(ranking.options[o].exclusions, dependsOnMonth))
            moves.push_back(o);
    }
    std::ranges::stable_sort(moves, {}, [&](int o) { return ranking.options[o].presentCost; });
    if (effortOf(scenario) > greatEffort)
        moves.resize(std::min<size_t>(moves.size(), 3));

    std::optional<BetterSigning> best;
    for (const int o : moves) {
        const SigningScan timing = scanMonths(forecast, o, ranking.options[forecast.today()].decisions.today, stop);
        const SigningMonth& month = timing.months[timing.best];
        const double saving = ranking.options[*ranking.winner].presentCost - month.presentCost;
        if (month.eligible && costsMore(saving, best ? best->saving : 0))
            best = {o, timing.best, saving};
    }
    return best;
}

} // namespace rackoner
