#pragma once

#include "model/base/small_list.h"
#include "model/costs/numbers/lanes.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner {

/// A scenario for each lane, which differ only in some of their numbers. It refers to them.
class LaneScenarios {
public:
    /// Costs nothing to copy.
    struct View {
        const LaneScenarios* all = nullptr;
        const Scenario* operator[](int lane) const
        {
            return all->m_scenarios[lane < countOf(all->m_scenarios) ? lane : 0];
        }
        int size() const { return countOf(all->m_scenarios); }
    };

    /// Lanes beyond the scenarios repeat the first, and must have its shock too.
    LaneScenarios(std::span<const Scenario* const> scenarios, std::span<const InputRef> differing)
        : m_scenarios(scenarios), m_numbers(differing.size())
    {
        for (const InputRef& ref : differing)
            m_members.push_back(ref.input->field.address(*scenarios[0], ref.index));
    }
    Q_DISABLE_COPY_MOVE(LaneScenarios)

    View view() const { return {this}; }

    /// `member` is in the first lane's scenario. `valueIn(lane)` is asked for the others only if they may differ.
    template <typename ValueIn>
    Lanes numberOf(const void* member, double first, ValueIn valueIn) const
    {
        const auto found = std::ranges::find(m_members, member);
        if (found == m_members.end())
            return first;
        Number& number = m_numbers[found - m_members.begin()];
        for (int lane = 0; !number.lanes && lane < laneCount<Lanes>; ++lane)
            number.values[lane] = valueIn(lane);
        return number.lanes ? *number.lanes : number.lanes.emplace(Lanes(number.values).simplified());
    }

private:
    struct Number {
        Lanes::Values values;
        std::optional<Lanes> lanes;
    };

    std::span<const Scenario* const> m_scenarios;
    SmallList<const void*, 32> m_members;
    mutable std::vector<Number> m_numbers;
};

template <typename N>
using Variants = std::conditional_t<laneCount<N> == 1, std::array<const Scenario*, 1>, LaneScenarios::View>;

} // namespace rackoner
