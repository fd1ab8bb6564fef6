#include "model/costs/placement.h"

#include <algorithm>

namespace rackoner {

template <typename InMonthOne>
void Placement::addUp(ColumnsOf<Amounts>& sums, InMonthOne inMonthOne) const
{
    const int horizon = m_basis.horizon();
    std::fill_n(sums.begin(), horizon + 1, Amounts{0, 0});
    for (int w = 0; w < m_basis.workloadCount(); ++w) {
        const double amount = inMonthOne(w);
        const Columns& growth = m_basis.growth(w);
        double Amounts::*const sum = m_served[w] ? &Amounts::served : &Amounts::others;
        for (int month = 1; month <= horizon; ++month)
            sums[month].*sum += amount * growth[month];
    }
}

Placement::Placement(const Basis& basis, int index)
    : m_basis(basis), m_option(basis.option(index)), m_served(basis.servedBy(index))
{
    const Scenario& scenario = basis.scenario();
    const int fallback = basis.fallback();
    const int second = m_option.isHybrid() ? scenario.findOption(m_option.overflow).value_or(fallback) : fallback;
    m_options = {index, second, fallback};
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
