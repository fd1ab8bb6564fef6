#include "model/analysis/risk/trials.h"

#include "model/analysis/effort.h"
#include "model/costs/costing.h"

#include <map>
#include <numeric>

namespace rackoner {

namespace {

bool movesDates(const Scenario& scenario, const Draws& draws)
{
    return std::ranges::any_of(scenario.options, &Option::hasMigrationPlan) ||
           std::ranges::any_of(draws.parameters(), [](const Parameter& parameter) {
               return parameter.input().unit == Unit::Months || parameter.input().unit == Unit::Weeks;
           });
}

} // namespace

Trials::Trials(Scenario scenario, SimulationRequest request, std::optional<Ranking> ranking)
    : m_scenario(std::move(scenario)), m_request(std::move(request)), m_forecast(m_scenario),
      m_ranking(ranking ? std::move(*ranking) : rank(m_forecast)),
      m_draws(m_scenario, m_request.ranges, m_request.seed), m_movesDates(movesDates(m_scenario, m_draws))
{
}

bool Trials::run(int first, int count, const JobControl& control, const Visitor& visit) const
{
    const std::vector<InputRef> moved = inputsMovedAfterSigning(m_scenario, m_draws.parameters());
    // Trials wait until enough of them agree in their dates to fill the lanes.
    struct Waiting {
        explicit Waiting(std::span<const InputRef> differing) : futures(differing) {}

        Batch batch{};
        LaneScenarios futures;
    };
    const auto flush = [&](Waiting& waiting) {
        const Lanes::Scope scope;
        const LaneScenarios::View futures = waiting.futures.view();
        ForecastOf<Lanes>::Shocks shocks;
        for (int lane = 0; lane < laneCount<Lanes>; ++lane) {
            waiting.batch[lane] = waiting.batch[lane < futures.size() ? lane : 0];
            if (m_draws.drawsDemand())
                shocks[lane] = {.future = Future::Drawn, .draw = m_draws.demandDraw(waiting.batch[lane])};
        }
        visit(waiting.batch, ForecastOf<Lanes>(futures, m_forecast, shocks));
        waiting.futures.clear();
    };

    const int chunk = laneCount<Lanes> * static_cast<int>(std::ceil(16 / effortOf(m_scenario)));
    return inParallel((count + chunk - 1) / chunk, control, [&](int taken) {
        std::map<std::vector<int>, Waiting> byDates;
        Scenario future = m_scenario;
        std::vector<int> dates;
        std::vector<double> values(m_request.ranges.size());
        for (int trial = first + taken * chunk; trial < first + std::min(count, (taken + 1) * chunk); ++trial) {
            m_draws.fill(values, trial);
            moveAfterSigning(future, m_scenario, m_draws.parameters(), values);
            if (m_movesDates)
                findDates(future, m_forecast.market(), dates);
            Waiting& waiting = byDates.try_emplace(dates, moved).first->second;
            waiting.batch[waiting.futures.view().size()] = trial;
            waiting.futures.add(future);
            if (waiting.futures.view().size() == laneCount<Lanes>)
                flush(waiting);
        }
        for (auto& [alike, waiting] : byDates) {
            if (waiting.futures.view().size() > 0)
                flush(waiting);
        }
    });
}

Lanes Trials::costOf(int row, const ForecastOf<Lanes>& futures, const Costs<Lanes>* stayingPut) const
{
    const Appraisal& ranked = m_ranking.options[row];
    const Lanes cost = PricedPlan(futures, row, ranked.decisions, stayingPut).presentCost();
    return ranked.leftAt.isEmpty()
               ? cost
               : smaller(cost,
                         PricedPlan(futures, row, ranked.inLowFuture(ranked.decisions), stayingPut).presentCost());
}

} // namespace rackoner
