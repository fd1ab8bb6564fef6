#pragma once

#include "model/base/small_list.h"
#include "model/costs/demand/load.h"

namespace rackoner {

/// Nodes that are ordered together, at one price and for one term.
template <Arithmetic N>
struct Tranche {
    int orderedAt = 0;
    int start = 0;
    int end = 0;
    N nodes = 0;
    /// It is there already, and what was paid for it is sunk.
    bool isUnderway = false;
    /// It is delivered by the option's ramp.
    bool ramps = false;
    /// Its monthly rent or, if owned, its price without extras. Pricing fills it in.
    N value = 0;
    /// It is the first, and is signed for now.
    bool isNew = false;
    /// When it is sold, or left for its exit fee, if that is before its end.
    int leftAt = end;
};

/// Of a tranche's term, after time `t`.
template <Arithmetic N>
N monthsAfter(int t, const Tranche<N>& tranche, const Reading<N, Option>& offer)
{
    return found(
        {QT_TRANSLATE_NOOP("Text", "Months left"), Unit::Months, Name::Quantity,
         QT_TRANSLATE_NOOP("Text", "Counted on the calendar, until the term ends")},
        N(std::max(0, tranche.end - std::max(t, tranche.start))),
        [&] { return std::vector{offer(&Option::termMonths)}; }, offer);
}

/// The share that a ramp or the price steps give in month `t` of a tranche, and `before` until their first step.
template <Arithmetic N>
N scheduledShare(const Reading<N, Option>& offer, Tiers Rental::*schedule, const Tranche<N>& tranche, int t,
                 double before)
{
    const Tiers& steps = (*offer).*schedule;
    const auto reached = std::ranges::count_if(
        steps, [&](const Tier& step) { return step.from < std::min(t, tranche.end) - tranche.start; });
    return reached == 0 ? N(before) : offer(schedule, static_cast<int>(reached) - 1, &Tier::rate);
}

template <Arithmetic N>
N deliveredShare(const Reading<N, Option>& offer, const Tranche<N>& tranche, int t)
{
    return tranche.ramps ? named({QT_TRANSLATE_NOOP("Text", "Share delivered"), Unit::Share, Name::Quantity},
                                 scheduledShare(offer, &Rental::ramp, tranche, t, 0), offer, InMonth{t})
                         : N(1);
}

/// What is ordered of one dedicated option, and what that puts in service.
template <Arithmetic N>
struct Contract {
    int option = 0;
    const Load<N>* load = nullptr;
    SmallList<Tranche<N>, 4> tranches;
    /// From one review to the next. Tranches start and end only there.
    SmallList<Months, 4> periods;
    Series<N> nodes = {};
    Series<N> gpus = {};
    /// 1 in the months past its end, for which a holding is extended while a move is under way.
    Series<N> extended = {};
    /// Of the tranches in service. Pricing fills it in.
    Series<N> value = {};

    /// For each month, the sum of `valueIn(tranche, t)` over the tranches in service. Unless that `varies`, it is asked
    /// once for each period.
    template <typename ValueIn>
    Series<N> inService(const Name& name, const Reading<N, Option>& offer, bool varies, ValueIn valueIn) const
    {
        SmallList<Step<N>, 4> steps;
        for (const Months period : periods) {
            for (int t = period.first; t <= (varies ? period.last : period.first); ++t) {
                N sum(0);
                int count = 0;
                for (const Tranche<N>& tranche : tranches) {
                    if (period.first > tranche.start && period.first <= tranche.leftAt) {
                        sum = sum + valueIn(tranche, t);
                        ++count;
                    }
                }
                steps.push_back({varies ? Months::only(t) : period, count > 1 ? named(name, sum, offer) : sum});
            }
        }
        return Series<N>::stepped(steps);
    }
};

} // namespace rackoner
