#pragma once

#include "model/ranking/ranking.h"

namespace rackoner {

enum class Stress {
    DemandHalves,
    DemandDoubles,
    PricesFall,
    PricesRise,
    MoveOverruns,
    NoResale,
    GpusRunShort,
    CurrencyRises,
    CurrencyFalls
};
std::span<const Choice> choicesOf(Stress);

/// The last two count only if some option is quoted in another currency.
std::span<const Stress> standardStresses(const Scenario& scenario);

/// After which demand halves or doubles: the first third of the horizon.
inline int stressMonthOf(const Scenario& scenario)
{
    return scenario.finance.horizonMonths / 3;
}

struct StressedOption {
    double presentCost = 0;
    double expectedCost = 0;
    /// The excluded option that work which no longer fits would land on.
    std::optional<int> spillsOnto;
};

struct StressedCosts {
    std::vector<StressedOption> options;
    /// Gates are not tried again: only an option that is eligible without the stress can win.
    std::optional<int> winner;

    /// What the option costs more than the winner.
    double regret(int option) const
    {
        return options[option].expectedCost - options[winner.value_or(option)].expectedCost;
    }
};

struct StressOutcome : StressedCosts {
    Stress stress = Stress::DemandHalves;
};

/// Prices every option under a stress, with its first tranche already signed as `ranking` sized it.
StressOutcome underStress(Stress stress, const Forecast& base, const Ranking& ranking);

StressedCosts underStress(const OwnStress& stress, const Forecast& base, const Ranking& ranking);

/// The standard stresses, and then the user's own.
std::vector<StressedCosts> underAllStresses(const Scenario& scenario);

} // namespace rackoner
