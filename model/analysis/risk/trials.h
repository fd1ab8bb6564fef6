#pragma once

#include "model/analysis/risk/draws.h"
#include "model/analysis/risk/percentiles.h"
#include "model/base/job_control.h"
#include "model/ranking/ranking.h"

namespace rackoner {

template <Arithmetic N>
struct Costs;

struct SimulationRequest {
    QList<Uncertainty> ranges;
    int trials = 100'000;
    std::uint64_t seed = 1;
};

/// A scenario's random futures, each with the first tranches signed as the scenario itself sized them.
class Trials {
public:
    /// `ranking` is the scenario's own, if that is at hand.
    Trials(Scenario scenario, SimulationRequest request, std::optional<Ranking> ranking = {});
    Q_DISABLE_COPY_MOVE(Trials)

    const Scenario& scenario() const { return m_scenario; }
    const SimulationRequest& request() const { return m_request; }
    const Forecast& forecast() const { return m_forecast; }
    const Ranking& ranking() const { return m_ranking; }
    const Draws& draws() const { return m_draws; }

    /// The trials that are in the lanes of a forecast. Spare lanes repeat the first.
    using Batch = std::array<int, laneCount<Lanes>>;

    using Visitor = std::function<void(const Batch& batch, const ForecastOf<Lanes>& futures)>;

    /// Calls `visit` on any thread, until each of `count` trials from `first` on has been in a batch. False if it was
    /// stopped.
    bool run(int first, int count, const JobControl& control, const Visitor& visit) const;

    /// A row's present cost in those futures, where a contract is left as in the low future if that is cheaper.
    Lanes costOf(int row, const ForecastOf<Lanes>& futures, const Costs<Lanes>* stayingPut) const;

private:
    const Scenario m_scenario;
    const SimulationRequest m_request;
    const Forecast m_forecast;
    const Ranking m_ranking;
    const Draws m_draws;
    const bool m_movesDates;
};

} // namespace rackoner
