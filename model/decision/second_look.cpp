#include "model/decision/second_look.h"

#include "model/analysis/effort.h"
#include "model/analysis/fleet/plan_choices.h"
#include "model/analysis/reliability/useful_work.h"
#include "model/analysis/risk/chance.h"

namespace rackoner {

namespace {

constexpr double worthMentioning = 0.01;

/// Keeps the larger.
void weigh(std::optional<SecondLook::Gain>& gain, const Scenario& edited, double least)
{
    const Ranking ranking = rank(Forecast(edited));
    if (const double saving = ranking.winner ? least - ranking.options[*ranking.winner].expectedCost : 0;
        costsMore(saving, gain ? gain->saving : worthMentioning * std::abs(least)))
        gain = {saving, edited};
}

Scenario withBestIntervals(Scenario scenario)
{
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        if (const Workload& work = scenario.workloads.at(w); work.kind == WorkloadKind::Training &&
                                                             !work.optimizeCheckpoints &&
                                                             work.checkpointWriteMinutes + work.checkpointGb > 0)
            useBestInterval(scenario, w);
    }
    return scenario;
}

/// If one of those won, buying still would.
Scenario withoutOtherPurchases(Scenario scenario, const Decisions& decisions)
{
    for (int o = 0; o < countOf(scenario.options); ++o) {
        if (scenario.options.at(o).isOwned() && !scenario.isHeld(o) &&
            std::ranges::count(decisions.signings, o, &Signing::option) == 0)
            scenario.options[o].ruledOut = scenario.options.at(o).id;
    }
    return scenario;
}

} // namespace

SecondLook secondLookAt(const Scenario& scenario, const StopRequest& stop)
{
    const Forecast forecast(scenario);
    const Ranking ranking = rank(forecast);
    SecondLook look;
    if (!ranking.winner)
        return look;
    const Appraisal& winner = ranking.options[*ranking.winner];
    look.betterSigning = betterSigning(forecast, ranking, stop);
    Scenario last = scenario;
    for (const bool monthsToo : {false, true}) {
        if (const Scenario freed = withChoicesFreed(scenario, monthsToo);
            std::exchange(last, freed) != freed && !stop())
            weigh(look.freedChoices, freed, winner.expectedCost);
    }
    if (const Scenario tuned = withBestIntervals(scenario); tuned != scenario && !stop())
        weigh(look.betterCheckpoints, tuned, winner.expectedCost);
    if (searchEffortOf(scenario) > greatEffort || !runnerUpTo(*ranking.winner, forecast, ranking))
        return look;
    look.chance = chanceOfWinning(forecast, ranking, stop);
    look.guesses = decidingGuesses(forecast, ranking, stop);
    for (const Signing& signing : winner.decisions.signings) {
        if (!scenario.options[signing.option].isOwned() || scenario.isHeld(signing.option) || look.owning)
            continue;
        const Scenario alone = withoutOtherPurchases(scenario, winner.decisions);
        look.owning = {
            signing.option, nearestFlip(alone, Parameter(InputRef{&inputOf<&Finance::priceTrend>()}), stop),
            nearestFlip(alone, Parameter(InputRef{&inputOf<&Option::resaleDecline>(), signing.option}), stop)};
    }
    return look;
}

} // namespace rackoner
