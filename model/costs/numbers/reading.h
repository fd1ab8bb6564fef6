#pragma once

#include "model/costs/numbers/variants.h"

namespace rackoner {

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

    explicit Reading(const Variants<N>& variants, int index = 0)
        : m_owner(&detail::ownerIn<section>(*variants.front(), index)), m_variants(variants), m_index(index)
    {
    }
    /// Of something that is no part of a scenario.
    explicit Reading(const Owner& owner) requires std::same_as<N, double> : m_owner(&owner) {}

    int index() const { return m_index; }
    const Owner* operator->() const { return m_owner; }
    const Owner& operator*() const { return *m_owner; }

    /// An optional member must be set.
    template <typename Member, typename Part>
    N operator()(Member Part::*member) const
    {
        if constexpr (Traced<N>)
            return N::input(*m_variants.front(), section, m_index, &valueOf(m_owner->*member));
        else if constexpr (laneCount<N> == 1)
            return valueOf(m_owner->*member);
        else
            return m_variants.all->numberOf(&(m_owner->*member), valueOf(m_owner->*member));
    }

    /// One of a tier's two numbers.
    template <typename Part>
    N operator()(Tiers Part::*tiers, int tier, double Tier::*number) const
    {
        if constexpr (Traced<N>)
            return N::tierInput(*m_variants.front(), m_index, m_owner->*tiers, tier, number);
        else
            return (m_owner->*tiers)[tier].*number;
    }

    /// The sum or the share of one of an option's extra costs.
    N extraCost(int entry) const
    {
        if constexpr (Traced<N>)
            return N::extraCostInput(*m_variants.front(), m_index, entry);
        else
            return m_owner->extraCosts[entry].amount;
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

    const Owner* m_owner;
    Variants<N> m_variants{};
    int m_index = 0;
};

} // namespace rackoner
