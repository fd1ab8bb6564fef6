#include "model/decision/verdict.h"

#include "model/analysis/risk/chance.h"

namespace rackoner {
namespace {

/// A rival that costs this share more has little chance.
constexpr double withinReach = 0.25;
constexpr double nearlyAlways = 0.9;
constexpr double mostly = 0.5;

Grade gradeOf(const Verdict& verdict, const Ranking& ranking, int winner)
{
    const bool holds = std::ranges::all_of(
        verdict.stresses, [&](const StressOutcome& outcome) { return !costsMore(outcome.regret(winner), 0); });
    const double chance = verdict.chance.value_or(1);
    // A small lead that nothing overturns is no close call.
    if (const double least = ranking.options[winner].expectedCost;
        verdict.runnerUp && isCloseCall(least, ranking.options[*verdict.runnerUp].expectedCost) &&
        (chance < nearlyAlways || !costsMore(ranking.options[*verdict.runnerUp].expectedCost, least)))
        return Grade::CloseCall;
    return holds && chance >= mostly ? Grade::Robust : Grade::Sensitive;
}

} // namespace

int tenthsOf(double chance)
{
    const auto tenths = [](double share) { return qRound(10 * share); };
    return chance < mostly         ? std::min(tenths(chance), tenths(mostly) - 1)
           : chance < nearlyAlways ? std::min(tenths(chance), tenths(nearlyAlways) - 1)
                                   : tenths(chance);
}

std::span<const Choice> choicesOf(Grade)
{
    static constexpr std::array choices{
        Choice{"robust", QT_TRANSLATE_NOOP("Text", "Robust")},
        Choice{"sensitive", QT_TRANSLATE_NOOP("Text", "Sensitive")},
        Choice{"close_call", QT_TRANSLATE_NOOP("Text", "Close call")},
    };
    return choices;
}

void Verdict::refineChance(std::optional<double> better)
{
    if (chance && better)
        chance = better;
}

const StressOutcome* Verdict::worstUpset(int row) const
{
    const StressOutcome* worst = nullptr;
    for (const StressOutcome& outcome : stresses) {
        if (costsMore(outcome.regret(row), 0) && (!worst || outcome.regret(row) > worst->regret(row)))
            worst = &outcome;
    }
    return worst;
}

Verdict verdictOf(const Forecast& forecast, const Ranking& ranking)
{
    const auto cheapestThat = [&](auto counts) { return cheapest(ranking, forecast.today(), counts); };
    const auto eligible = [&](int o) { return ranking.options[o].eligible(); };
    Verdict verdict;
    if (!ranking.winner) {
        verdict.nearMiss = cheapestThat([&](int o) { return ranking.options[o].exclusions.size() == 1; });
        return verdict;
    }

    const int winner = *ranking.winner;
    verdict.winner = winner;
    verdict.runnerUp = runnerUpTo(winner, forecast, ranking);
    const double least = ranking.options[winner].expectedCost;
    if (forecast.scenario().leaderOf(winner) && winner != forecast.today() && forecast.option(winner).isElastic())
        verdict.bestDedicated = cheapestThat(
            [&](int o) { return eligible(o) && forecast.scenario().leaderOf(o) && forecast.option(o).isDedicated(); });
    verdict.cheaperExcluded =
        cheapestThat([&](int o) { return !eligible(o) && costsMore(least, ranking.options[o].expectedCost); });
    return verdict;
}

void addGrade(Verdict& verdict, const Forecast& forecast, const Ranking& ranking)
{
    if (!ranking.winner)
        return;
    const double least = ranking.options[*ranking.winner].expectedCost;
    const bool isInDoubt =
        verdict.runnerUp && ranking.options[*verdict.runnerUp].expectedCost <= least + withinReach * std::abs(least);
    std::vector limits{mostly};
    if (isInDoubt && isCloseCall(least, ranking.options[*verdict.runnerUp].expectedCost))
        limits.push_back(nearlyAlways);
    const std::span<const Stress> stresses = standardStresses(forecast.scenario());
    verdict.stresses.resize(stresses.size());
    // The trials take longest, so they come first.
    inParallel(countOf(stresses) + 1, {}, [&](int task) {
        if (task > 0)
            verdict.stresses[task - 1] = underStress(stresses[task - 1], forecast, ranking);
        else if (isInDoubt)
            verdict.chance = roughChanceOfWinning(forecast, ranking, limits);
    });
    verdict.grade = gradeOf(verdict, ranking, *ranking.winner);
}

} // namespace rackoner
