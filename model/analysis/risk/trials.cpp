#include "model/analysis/risk/trials.h"

#include "model/analysis/effort.h"

#include <numeric>

namespace rackoner {

Spread spreadOf(std::span<double> values)
{
    // Summing differences keeps equal values exact.
    const double first = values.front();
    double sum = 0;
    for (const double value : values)
        sum += value - first;

    auto unsorted = values.begin();
    const auto percentile = [&](double share) {
        const double place = share * (countOf(values) - 1);
        const auto below = values.begin() + static_cast<int>(place);
        std::nth_element(unsorted, below, values.end());
        unsorted = below;
        return below + 1 == values.end()
                   ? *below
                   : std::lerp(*below, *std::min_element(below + 1, values.end()), place - std::floor(place));
    };
    return {first + sum / countOf(values), percentile(0.1), percentile(0.5), percentile(0.9)};
}

Trials::Trials(Scenario scenario, SimulationRequest request)
    : m_scenario(std::move(scenario)), m_request(std::move(request)), m_forecast(m_scenario),
      m_ranking(rank(m_forecast)), m_draws(m_scenario, m_request.ranges, m_request.seed)
{
}

bool Trials::run(int count, const JobControl& control, const std::function<void(int, const Forecast&)>& visit) const
{
    const int chunk = static_cast<int>(std::ceil(256 / effortOf(m_scenario)));
    return inParallel((count + chunk - 1) / chunk, control, [&](int taken) {
        Scenario variant = m_scenario;
        std::vector<double> values(m_request.ranges.size());
        for (int trial = taken * chunk; trial < std::min(count, (taken + 1) * chunk); ++trial) {
            m_draws.fill(values, trial);
            moveAfterSigning(variant, m_scenario, m_draws.parameters(), values);
            visit(trial, Forecast(variant, m_forecast, {}));
        }
    });
}

} // namespace rackoner
