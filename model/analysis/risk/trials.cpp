#include "model/analysis/risk/trials.h"

#include "model/analysis/effort.h"
#include "model/costs/costing.h"

#include <QMutex>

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

bool Trials::run(int count, const JobControl& control,
                 const std::function<void(const Batch&, const ForecastOf<Lanes>&)>& visit) const
{
    // Trials wait until enough of them agree in their dates to fill the lanes.
    struct Waiting {
        Batch batch{};
        std::array<std::unique_ptr<Scenario>, laneCount<Lanes>> futures;
        int filled = 0;
    };
    const std::vector<InputRef> moved = inputsMovedAfterSigning(m_scenario, m_draws.parameters());
    const auto flush = [&](Waiting& waiting) {
        const Lanes::Scope scope;
        std::array<const Scenario*, laneCount<Lanes>> futures{};
        ForecastOf<Lanes>::Shocks shocks;
        for (int lane = 0; lane < laneCount<Lanes>; ++lane) {
            futures[lane] = waiting.futures[lane].get();
            waiting.batch[lane] = waiting.batch[lane < waiting.filled ? lane : 0];
            if (m_draws.drawsDemand())
                shocks[lane] = {.future = Future::Drawn, .draw = m_draws.demandDraw(waiting.batch[lane])};
        }
        const LaneScenarios lanes({futures.data(), futures.data() + waiting.filled}, moved);
        visit(waiting.batch, ForecastOf<Lanes>(lanes.view(), m_forecast, shocks));
        waiting.filled = 0;
    };

    const int chunk = laneCount<Lanes> * static_cast<int>(std::ceil(16 / effortOf(m_scenario)));
    // Copying a scenario takes as long as many trials, so a chunk leaves its copies to the next.
    struct Workspace {
        std::map<std::vector<int>, Waiting> byDates;
        std::unique_ptr<Scenario> future;
    };
    std::vector<Workspace> idle;
    QMutex mutex;
    return inParallel((count + chunk - 1) / chunk, control, [&](int taken) {
        Workspace own;
        if (const QMutexLocker lock(&mutex); !idle.empty()) {
            own = std::move(idle.back());
            idle.pop_back();
        }
        auto& [byDates, future] = own;
        std::vector<int> dates;
        std::vector<double> values(m_request.ranges.size());
        for (int trial = taken * chunk; trial < std::min(count, (taken + 1) * chunk); ++trial) {
            if (!future)
                future = std::make_unique<Scenario>(m_scenario);
            m_draws.fill(values, trial);
            moveAfterSigning(*future, m_scenario, m_draws.parameters(), values);
            if (m_movesDates)
                findDates(*future, m_forecast.market(), dates);
            Waiting& waiting = byDates[dates];
            waiting.batch[waiting.filled] = trial;
            waiting.futures[waiting.filled++].swap(future);
            if (waiting.filled == laneCount<Lanes>)
                flush(waiting);
        }
        for (auto& [alike, waiting] : byDates) {
            if (waiting.filled > 0)
                flush(waiting);
        }
        // With many dates, they would take too much memory.
        if (byDates.size() > 1)
            byDates.clear();
        const QMutexLocker lock(&mutex);
        idle.push_back(std::move(own));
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
