#pragma once

#include "model/ranking/ranking.h"

namespace rackoner {

enum class Stress { DemandHalves, DemandDoubles, PricesFall, PricesRise, MoveOverruns, NoResale };
inline constexpr std::array standardStresses{Stress::DemandHalves, Stress::DemandDoubles, Stress::PricesFall,
                                             Stress::PricesRise,   Stress::MoveOverruns,  Stress::NoResale};
std::span<const Choice> choicesOf(Stress);

struct StressedOption {
    double presentCost = 0;
    /// The excluded option that work which no longer fits would land on.
    std::optional<int> spillsOnto;
};

struct StressOutcome {
    Stress stress = Stress::DemandHalves;
    std::vector<StressedOption> options;
    /// Gates are not tried again: only an option that is eligible without the stress can win.
    std::optional<int> winner;
};

/// Prices every option under a stress, with its first tranche already signed as `ranking` sized it.
StressOutcome underStress(Stress stress, const Basis& base, const Ranking& ranking);

} // namespace rackoner
