#include "model/costs/placement.h"

#include <algorithm>

namespace rackoner {

template <typename InMonthOne>
void Placement::addUp(Amounts& sums, InMonthOne inMonthOne) const
{
    const int end = m_forecast.horizon() + 1;
    for (int w = 0; w < m_forecast.workloadCount(); ++w) {
        const double amount = inMonthOne(w);
        const Columns& growth = m_forecast.growth(w);
        Columns& sum = m_served[w] ? sums.served : sums.others;
        if (w == 0) {
            std::fill_n((m_served[w] ? sums.others : sums.served).begin(), end, 0);
            std::transform(growth.begin(), growth.begin() + end, sum.begin(),
                           [amount](double factor) { return amount * factor; });
        } else {
            std::transform(growth.begin(), growth.begin() + end, sum.begin(), sum.begin(),
                           [amount](double factor, double so) { return so + amount * factor; });
        }
    }
}

Placement::Placement(const Forecast& forecast, int index, std::optional<int> signedAt)
    : m_forecast(forecast), m_option(forecast.option(index)), m_served(forecast.servedBy(index))
{
    const Scenario& scenario = forecast.scenario();
    const int fallback = forecast.fallback();
    const int second = m_option.isHybrid() ? scenario.findOption(m_option.overflow).value_or(fallback) : fallback;
    m_options = {index, second, fallback};
    if (moves()) {
        m_move = moveTo(scenario, index, forecast.migrationOverrun());
        m_move.signedAt = signedAt.value_or(m_move.signedAt);
    }
    if (m_option.weightSyncTb > 0 && scenario.syncsWeights(index))
        m_syncedTb = m_option.weightSyncTb;
    m_secondShare = forecast.availability(second);
    m_placeCount = index == fallback ? 1 : m_secondShare < 1 ? 3 : 2;

    for (int w = 0; w < forecast.workloadCount(); ++w)
        m_regulated =
            m_regulated || (m_served[w] && scenario.requiredBy(scenario.workloads[w]) != ComplianceLevel::None);
    for (int place = 0; place < m_placeCount; ++place)
        addUp(m_hours[place], [&](int w) { return forecast.gpuHours(m_options[place], w); });
    addUp(m_egress, [&](int w) { return forecast.egressTb(w); });
    addUp(m_storage, [&](int w) { return scenario.workloads[w].storageTb; });
}

bool Placement::hasStepsInPrice() const
{
    return std::ranges::any_of(allPlaces, [this](Place place) {
        const Option& host = m_forecast.option(optionAt(place));
        return uses(place) && (!host.egressTiers.isEmpty() || !host.supportTiers.isEmpty() || host.supportMinimum > 0 ||
                               host.usableCredits() > 0);
    });
}

} // namespace rackoner
