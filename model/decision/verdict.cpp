#include "model/decision/verdict.h"

namespace rackoner {
namespace {

Grade gradeOf(const Verdict& verdict, const Ranking& ranking, int winner)
{
    if (verdict.runnerUp &&
        isCloseCall(ranking.options[winner].presentCost, ranking.options[*verdict.runnerUp].presentCost))
        return Grade::CloseCall;
    const bool holds =
        std::ranges::all_of(verdict.stresses, [&](const StressOutcome& outcome) { return outcome.winner == winner; });
    return holds ? Grade::Robust : Grade::Sensitive;
}

} // namespace

std::span<const Choice> choicesOf(Grade)
{
    static constexpr std::array choices{
        Choice{"robust", QT_TRANSLATE_NOOP("Text", "Robust")},
        Choice{"sensitive", QT_TRANSLATE_NOOP("Text", "Sensitive")},
        Choice{"close_call", QT_TRANSLATE_NOOP("Text", "Close call")},
    };
    return choices;
}

const StressOutcome* Verdict::worstUpset() const
{
    const StressOutcome* worst = nullptr;
    for (const StressOutcome& outcome : stresses) {
        if (winner && outcome.winner != winner && (!worst || outcome.regret(*winner) > worst->regret(*winner)))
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
    if (winner != forecast.today() && forecast.option(winner).isElastic())
        verdict.bestDedicated = cheapestThat(
            [&](int o) { return eligible(o) && forecast.scenario().leaderOf(o) && forecast.option(o).isDedicated(); });
    verdict.cheaperExcluded = cheapestThat([&](int o) {
        return !eligible(o) && costsMore(ranking.options[winner].presentCost, ranking.options[o].presentCost);
    });
    verdict.stresses.reserve(standardStresses.size());
    for (const Stress stress : standardStresses)
        verdict.stresses.push_back(underStress(stress, forecast, ranking));
    verdict.grade = gradeOf(verdict, ranking, winner);
    return verdict;
}

} // namespace rackoner
