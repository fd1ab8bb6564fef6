#pragma once

#include "model/costs/numbers/number.h"
#include "model/scenario/inputs/input.h"

namespace rackoner {

/// A scenario for each lane. They differ only in their numbers.
template <typename N>
using Variants = std::array<const Scenario*, laneCount<N>>;

/// Among the things that a name is about: a row of the results.
struct RowOf {
    const Scenario* scenario;
    int row;
};

/// The inputs of the finances, a workload or an option, as numbers: `option(&Option::speed)`. What is no number, and
/// so is the same in every lane, is read through `->`.
template <typename N, typename Owner>
class Reading {
public:
    static constexpr Section section = detail::sectionOf<Owner>;

    explicit Reading(const Variants<N>& variants, int index = 0) : m_index(index)
    {
        for (int lane = 0; lane < laneCount<N>; ++lane)
            m_owners[lane] = &detail::ownerIn<section>(*variants[lane], index);
        if constexpr (Traced<N>)
            m_scenario = variants[0];
    }
    /// Of something that is no part of a scenario.
    explicit Reading(const Owner& owner) requires std::same_as<N, double> : m_owners{&owner} {}

    int index() const { return m_index; }
    const Owner* operator->() const { return m_owners[0]; }
    const Owner& inLane(int lane) const { return *m_owners[lane]; }

    /// An optional member must be set.
    template <typename Member, typename Part>
    N operator()(Member Part::*member) const
    {
        if constexpr (Traced<N>)
            return N::input(*m_scenario, section, m_index, &valueOf(m_owners[0]->*member));
        else
            return fromLanes<N>([&](int lane) { return static_cast<double>(valueOf(m_owners[lane]->*member)); });
    }

    /// One of a tier's two numbers.
    template <typename Part>
    N operator()(Tiers Part::*tiers, int tier, double Tier::*number) const
    {
        if constexpr (Traced<N>)
            return N::tierInput(*m_scenario, m_index, m_owners[0]->*tiers, tier, number);
        else
            return (m_owners[0]->*tiers)[tier].*number;
    }

    /// The sum or the share of one of an option's extra costs.
    N extraCost(int entry) const
    {
        if constexpr (Traced<N>)
            return N::extraCostInput(*m_scenario, m_index, entry);
        else
            return m_owners[0]->extraCosts[entry].amount;
    }

private:
    template <typename T>
    static const T& valueOf(const T& member)
    {
        return member;
    }
    template <typename T>
    static const T& valueOf(const std::optional<T>& member)
    {
        return *member;
    }

    std::array<const Owner*, laneCount<N>> m_owners;
    const Scenario* m_scenario = nullptr;
    int m_index = 0;
};

} // namespace rackoner
