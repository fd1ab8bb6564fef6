#pragma once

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
    /// Its monthly rent or, if owned, its price without extras. Pricing fills it in.
    N value = 0;
};

/// Of a tranche's term, after time `t`.
template <Arithmetic N>
N monthsAfter(int t, const Tranche<N>& tranche, const Reading<N, Option>& offer)
{
    return found(
        {QT_TRANSLATE_NOOP("Text", "Months left"), Unit::Months, Name::Quantity,
         QT_TRANSLATE_NOOP("Text", "Counted on the calendar, until the term ends")},
        N(std::max(0, tranche.end - t)), [&] { return std::vector{offer(&Option::termMonths)}; }, offer);
}

/// What is ordered of one dedicated option, and what that puts in service.
template <Arithmetic N>
struct Contract {
    int option = 0;
    const Load<N>* load = nullptr;
    QVarLengthArray<Tranche<N>, 4> tranches;
    /// From one review to the next. Tranches start and end only there.
    QVarLengthArray<Months, 4> periods;
    Series<N> nodes = {};
    Series<N> gpus = {};
    /// 1 in the months past its end, for which a holding is extended while a move is under way.
    Series<N> extended = {};
    /// Of the tranches in service. Pricing fills it in.
    Series<N> value = {};

    /// For each month, the sum of a member of the tranches in service.
    Series<N> inService(N Tranche<N>::*member, const Name& name, const Reading<N, Option>& offer) const
    {
        QVarLengthArray<Step<N>, 4> steps;
        for (const Months period : periods) {
            N sum(0);
            int count = 0;
            for (const Tranche<N>& tranche : tranches) {
                if (period.first > tranche.start && period.first <= tranche.end) {
                    sum = sum + tranche.*member;
                    ++count;
                }
            }
            steps.push_back({period, count > 1 ? named(name, sum, offer) : sum});
        }
        return Series<N>::stepped(steps);
    }
};

/// How much of the load on `later` the GPUs of an earlier contract take care of, in the GPUs of `later`.
template <Arithmetic N>
Series<N> coverOf(const Market& market, const Contract<N>& earlier, const Series<N>& gpus, int later,
                  const Load<N>& load)
{
    const WorkloadSet theirs = market[earlier.option].serves;
    Series<N> shared;
    for (int w = 0; w < countOf(market.scenario().workloads); ++w) {
        if (theirs[w])
            shared = shared + load.average(w);
    }
    const Series<N> usable = theirs == market[later].serves ? gpus : smaller(gpus, earlier.load->need());
    return named({QT_TRANSLATE_NOOP("Text", "Covered by what is paid for"), Unit::Gpus, Name::Quantity},
                 usable * ratio(shared, earlier.load->average()));
}

} // namespace rackoner
