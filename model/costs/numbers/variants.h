#pragma once

#include "model/base/small_list.h"
#include "model/costs/numbers/lanes.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner {

/// A future for each lane. They differ only in some of their numbers, so it keeps the first one whole, and of the
/// others those numbers and the workloads. Lanes beyond the futures repeat the first, and must have its shock too.
class LaneScenarios {
public:
    /// Costs nothing to copy.
    struct View {
        const LaneScenarios* all = nullptr;
        const Scenario* front() const { return &all->m_first; }
        int size() const { return all->m_count; }
    };

    explicit LaneScenarios(std::span<const InputRef> differing) : m_differing(differing), m_numbers(differing.size()) {}
    Q_DISABLE_COPY_MOVE(LaneScenarios)

    /// Fills the next lane. Copying workloads would take as long as pricing them, so `future` may be left with those of
    /// a future that was here before `clear`.
    void add(Scenario& future)
    {
        for (size_t i = 0; i < m_differing.size(); ++i) {
            const double value = m_differing[i].number(future).value_or(0);
            if (m_count == 0)
                m_numbers[i].values.fill(value);
            m_numbers[i].values[m_count] = value;
        }
        if (m_count == 0) {
            m_first = future;
            m_members.clear();
            for (const InputRef& ref : m_differing)
                m_members.push_back(ref.input->field.address(m_first, ref.index));
        }
        QList<Workload>& kept = m_workloads[m_count++];
        if (kept.isEmpty())
            kept = future.workloads;
        else
            kept.swap(future.workloads);
    }
    void clear()
    {
        m_count = 0;
        for (Number& number : m_numbers)
            number.lanes.reset();
    }

    View view() const { return {this}; }
    const QList<Workload>& workloadsIn(int lane) const { return m_workloads[lane]; }

    /// `member` is in the first future, where it has the value `first`.
    Lanes numberOf(const void* member, double first) const
    {
        const auto* const found = std::ranges::find(m_members, member);
        if (found == m_members.end())
            return first;
        Number& number = m_numbers[found - m_members.begin()];
        return number.lanes ? *number.lanes : number.lanes.emplace(Lanes(number.values).simplified());
    }

private:
    struct Number {
        Lanes::Values values;
        std::optional<Lanes> lanes;
    };

    std::span<const InputRef> m_differing;
    Scenario m_first;
    int m_count = 0;
    SmallList<const void*, 32> m_members;
    mutable std::vector<Number> m_numbers;
    std::array<QList<Workload>, laneCount<Lanes>> m_workloads;
};

template <typename N>
using Variants = std::conditional_t<laneCount<N> == 1, std::array<const Scenario*, 1>, LaneScenarios::View>;

inline const QList<Workload>& workloadsIn(const Variants<double>& variants, int /*lane*/)
{
    return variants.front()->workloads;
}

inline const QList<Workload>& workloadsIn(const Variants<Lanes>& variants, int lane)
{
    return variants.all->workloadsIn(lane);
}

} // namespace rackoner
