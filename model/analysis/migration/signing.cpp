#include "model/analysis/migration/signing.h"

#include "model/analysis/effort.h"
#include "model/base/job_control.h"
#include "model/ranking/appraisal.h"

namespace rackoner {
namespace {

SigningScan scanMonths(const Forecast& forecast, int option, const Order& today, const StopRequest& stop)
{
    SigningScan timing{option, {}};
    const int last = std::max(0, forecast.horizon() - 1 -
                                     (option == forecast.today() ? 0 : moveTo(forecast.scenario(), option).lead));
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
    for (int w = 0; w < forecast.workloadCount(); ++w) {
        Workload& work = grown.workloads[w];
        for (double* amount : {&work.averageGpus, &work.storageTb, &work.egressTbPerMonth})
            *amount *= forecast.demand(w).growth[months + 1];
    }
    return grown;
}

std::vector<Milestone> milestonesOf(const Forecast& forecast, int option, const StopRequest& stop)
{
    using Kind = Milestone::Kind;
    const Scenario& scenario = forecast.scenario();
    const bool grows = std::ranges::any_of(scenario.workloads, [](const Workload& work) { return work.growth != 0; });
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
    for (const int o : {forecast.today(), option}) {
        const Option& holder = forecast.option(o);
        if (holder.usableCredits() > 0 && holder.creditsExpireMonths)
            found.push_back({Kind::CreditsExpire, holder.creditsExpireMonths, holder.credits, o});
    }
    if (forecast.monthsLeft())
        found.push_back({Kind::ContractEnds, forecast.monthsLeft(), 0, forecast.today()});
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
    SigningScan timing = scanMonths(forecast, option, staying.decisions.order, stop);
    timing.staying = {staying.presentCost, staying.eligible()};
    if (option != forecast.today()) {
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
        if (o != forecast.today() && std::ranges::all_of(ranking.options[o].exclusions, dependsOnMonth))
            moves.push_back(o);
    }
    std::ranges::stable_sort(moves, {}, [&](int o) { return ranking.options[o].presentCost; });
    if (effortOf(scenario) > greatEffort)
        moves.resize(std::min<size_t>(moves.size(), 3));

    std::optional<BetterSigning> best;
    for (const int o : moves) {
        const SigningScan timing = scanMonths(forecast, o, ranking.options[forecast.today()].decisions.order, stop);
        const SigningMonth& month = timing.months[timing.best];
        const double saving = ranking.options[*ranking.winner].presentCost - month.presentCost;
        if (month.eligible && costsMore(saving, best ? best->saving : 0))
            best = {o, timing.best, saving};
    }
    return best;
}

} // namespace rackoner
