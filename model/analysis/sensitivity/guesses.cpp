#include "model/analysis/sensitivity/guesses.h"

#include "model/analysis/risk/offered_ranges.h"
#include "model/analysis/sensitivity/contenders.h"
#include "model/analysis/sensitivity/flips.h"

namespace rackoner {

std::vector<Guess> decidingGuesses(const Forecast& forecast, const Ranking& ranking, const StopRequest& stop)
{
    constexpr size_t mostNamed = 3;
    constexpr size_t mostRanked = 8;
    const Scenario& scenario = forecast.scenario();
    const Contenders contenders(forecast, ranking);
    const std::optional<double> found = contenders.leadIn(scenario);
    if (!ranking.winner || !found)
        return {};
    const double lead = *found;
    struct Suspect {
        Parameter parameter;
        double at;
        double lead;
    };
    std::vector<Suspect> suspects;
    for (const Parameter& parameter : Parameter::allAfterSigning(scenario)) {
        const InputRef& ref = parameter.ref();
        if (stop() || parameter.is(Slider::Spend) ||
            (parameter.value(scenario) == 0 && parameter.input().valid.low >= 0) ||
            ref.origin(scenario) < Origin::Estimate ||
            (ref.owner().section == Section::Option && !contenders.involve(ref.index)))
            continue;
        const Uncertainty range = offeredRange(scenario, parameter);
        // A full search may find what the contenders' plans alone do not, so a halved lead is worth one.
        Suspect worst{parameter, 0, lead / 2};
        for (const double end : {range.low, range.high}) {
            const std::optional<Scenario> moved = parameter.at(scenario, end);
            if (const std::optional<double> there = moved ? contenders.leadIn(*moved) : std::nullopt;
                there && *there < worst.lead)
                worst = {parameter, end, *there};
        }
        if (worst.lead < lead / 2)
            suspects.push_back(worst);
    }
    std::ranges::stable_sort(suspects, {}, &Suspect::lead);
    std::vector<Guess> guesses;
    for (const Suspect& suspect : std::span(suspects).first(std::min(suspects.size(), mostRanked))) {
        const std::optional<Scenario> moved =
            guesses.size() < mostNamed && !stop() ? suspect.parameter.at(scenario, suspect.at) : std::nullopt;
        if (const std::optional<int> winner = moved ? rank(Forecast(*moved)).winner : ranking.winner;
            winner && winner != ranking.winner) {
            const VerdictFlip flip = narrowedFlip(scenario, suspect.parameter, ranking.winner,
                                                  suspect.parameter.value(scenario), {suspect.at, winner}, stop);
            guesses.push_back({suspect.parameter, flip.winner ? flip.at : suspect.at, flip.winner.value_or(*winner)});
        }
    }
    return guesses;
}

} // namespace rackoner
