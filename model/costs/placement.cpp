#include "model/costs/placement.h"

#include <algorithm>

namespace rackoner {

template <typename InMonthOne>
void Placement::addUp(Amounts& sums, InMonthOne inMonthOne) const
{
    const int end = m_basis.horizon() + 1;
    for (int w = 0; w < m_basis.workloadCount(); ++w) {
        const double amount = inMonthOne(w);
        const Columns& growth = m_basis.growth(w);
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

Placement::Placement(const Basis& basis, int index, std::optional<int> signedAt)
    : m_basis(basis), m_option(basis.option(index)), m_served(basis.servedBy(index))
{
    const Scenario& scenario = basis.scenario();
    const int fallback = basis.fallback();
    const int second = m_option.isHybrid() ? scenario.findOption(m_option.overflow).value_or(fallback) : fallback;
    m_options = {index, second, fallback};
    if (moves()) {
        m_move = moveTo(scenario, index, basis.moveOverrun());
        m_move.signedAt = signedAt.value_or(m_move.signedAt);
    }
    if (m_option.weightSyncTb > 0 && scenario.syncsWeights(index))
        m_syncedTb = m_option.weightSyncTb;
    m_secondShare = basis.availability(second);
    m_placeCount = index == fallback ? 1 : m_secondShare < 1 ? 3 : 2;

    for (int w = 0; w < basis.workloadCount(); ++w)
        m_regulated = m_regulated || (m_served[w] && scenario.requiredBy(scenario.workloads[w]) != Rung::None);
    for (int place = 0; place < m_placeCount; ++place)
        addUp(m_hours[place], [&](int w) { return basis.gpuHours(m_options[place], w); });
    addUp(m_egress, [&](int w) { return basis.egressTb(w); });
    addUp(m_storage, [&](int w) { return scenario.workloads[w].storageTb; });
}

bool Placement::hasStepsInPrice() const
{
    return std::ranges::any_of(allPlaces, [this](Place place) {
        const Option& host = m_basis.option(optionAt(place));
        return uses(place) && (!host.egressTiers.isEmpty() || !host.supportTiers.isEmpty() || host.supportMinimum > 0 ||
                               host.usableCredits() > 0);
    });
}

} // namespace rackoner
