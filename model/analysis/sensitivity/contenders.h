#pragma once

#include "model/ranking/ranking.h"

namespace rackoner {

/// The winner and its nearest rivals, for a quick look at what another value of an input does to its lead. Their plans
/// keep their shape, and only their sizes are chosen afresh.
class Contenders {
public:
    /// Without a winner, staying put stands in for it.
    Contenders(const Forecast& forecast, const Ranking& ranking);

    /// The options that any of them uses, or that is in use today.
    bool involve(int option) const { return m_options[option]; }
    /// In a scenario with other numbers. Nothing if no rival is eligible there.
    std::optional<double> leadIn(const Scenario& changed) const;

private:
    /// The winner first.
    std::vector<std::pair<int, Decisions>> m_plans;
    std::bitset<maxOptions> m_options;
};

} // namespace rackoner
