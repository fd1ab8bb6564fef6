#include "model/analysis/timing.h"

#include "model/analysis/work.h"
#include "model/ranking/standing.h"

namespace rackoner {
namespace {

SigningScan scanMonths(const Basis& basis, int option, TodayCosts& today, const StopRequest& stop)
{
    SigningScan timing{option, {}};
    const int last = std::max(0, basis.horizon() - 1 - Placement(basis, option).move().lead);
    for (int month = 0; month <= last && (month == 0 || !stop()); ++month) {
        const Standing standing = standingOf(basis, option, today, month);
        const SigningMonth& added = timing.months.emplace_back(SigningMonth{standing.presentCost, standing.eligible()});
        const SigningMonth& best = timing.months[timing.best];
        if (added.eligible != best.eligible ? added.eligible : costsMore(best.presentCost, added.presentCost))
            timing.best = month;
    }
    return timing;
}

/// The scenario with the demand that it has after so many months.
Scenario grownFor(const Basis& basis, int months)
{
    Scenario grown = basis.scenario();
    for (int w = 0; w < basis.workloadCount(); ++w) {
        Workload& work = grown.workloads[w];
        for (double* amount : {&work.averageGpus, &work.storageTb, &work.egressTbPerMonth})
            *amount *= basis.growth(w)[months + 1];
    }
    return grown;
}

std::vector<Milestone> milestonesOf(const Basis& basis, int option, const StopRequest& stop)
{
    using Kind = Milestone::Kind;
    const Scenario& scenario = basis.scenario();
    const bool grows = std::ranges::any_of(scenario.workloads, [](const Workload& work) { return work.growth != 0; });
    const auto firstMonthWith = [&](const auto& holds) -> std::optional<int> {
        for (int month = 0; month < (grows ? basis.horizon() : 1) && !stop(); ++month) {
            if (holds(grownFor(basis, month)))
                return month;
        }
        return std::nullopt;
    };
    const std::optional<int> crossing = firstMonthWith([&](const Scenario& grown) {
        return costsMore(standingIn(grown, basis.today()).presentCost,
                         standingIn(signedAfter(grown, option, 0), option).presentCost);
    });
    const Thresholds& rules = scenario.thresholds;
    std::vector<Milestone> found{{Kind::Crossover, crossing, monthlySpend(grownFor(basis, crossing.value_or(0)))},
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
    for (const int o : {basis.today(), option}) {
        const Option& holder = basis.option(o);
        if (holder.usableCredits() > 0 && holder.creditsExpireMonths)
            found.push_back({Kind::CreditsExpire, holder.creditsExpireMonths, holder.credits, o});
    }
    if (basis.monthsLeft())
        found.push_back({Kind::ContractEnds, basis.monthsLeft(), 0, basis.today()});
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
    const Basis basis(scenario);
    TodayCosts today;
    const Standing staying = standingOf(basis, basis.today(), today);
    SigningScan timing = scanMonths(basis, option, today, stop);
    timing.staying = {staying.presentCost, staying.eligible()};
    if (option != basis.today()) {
        timing.milestones = milestonesOf(basis, option, stop);
        timing.planning = planningLead(scenario, option, needsOf(signedAfter(scenario, option, timing.best), option));
    }
    return timing;
}

std::optional<BetterSigning> betterSigning(const Scenario& scenario, const StopRequest& stop)
{
    const Basis basis(scenario);
    Ranking ranking = rank(basis);
    if (!ranking.winner || !ranking.options[basis.today()].eligible())
        return std::nullopt;
    std::vector<int> moves;
    for (int o = 0; o < basis.optionCount(); ++o) {
        // The others fail a gate that no month can change.
        const auto dependsOnMonth = [](const Exclusion& exclusion) {
            return std::ranges::count(
                       std::array{Gate::Staff, Gate::Upfront, Gate::Budget, Gate::Unserved, Gate::NeverStarts},
                       exclusion.gate) > 0;
        };
        if (o != basis.today() && std::ranges::all_of(ranking.options[o].exclusions, dependsOnMonth))
            moves.push_back(o);
    }
    std::ranges::stable_sort(moves, {}, [&](int o) { return ranking.options[o].presentCost; });
    if (effortOf(scenario) > greatEffort)
        moves.resize(std::min<size_t>(moves.size(), 3));

    std::optional<BetterSigning> best;
    for (const int o : moves) {
        const SigningScan timing = scanMonths(basis, o, ranking.today, stop);
        const SigningMonth& month = timing.months[timing.best];
        const double saving = ranking.options[*ranking.winner].presentCost - month.presentCost;
        if (month.eligible && costsMore(saving, best ? best->saving : 0))
            best = {o, timing.best, saving};
    }
    return best;
}

} // namespace rackoner
