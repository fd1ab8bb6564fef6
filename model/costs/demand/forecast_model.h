#pragma once

#include "model/costs/demand/forecast.h"
#include "model/costs/goodput/goodput_model.h"

namespace rackoner {

/// Asks the goodput model a question, in each lane.
template <Arithmetic N, typename Question>
N fromGoodputModel(const Reading<N, Workload>& work, const Reading<N, Option>& option, Question question)
{
    if constexpr (laneCount<N> == 1) {
        return question(GoodputModel<N>(work, option));
    } else {
        return fromLanes<N>([&](int lane) {
            return question(GoodputModel<double>(Reading<double, Workload>(work.inLane(lane)),
                                                 Reading<double, Option>(option.inLane(lane))));
        });
    }
}

/// What a yearly rate comes to in each of the months, from 1 in the first. `direction` is −1 to discount.
template <Arithmetic N, typename... About>
Series<N> indexOf([[maybe_unused]] const Name& name, const N& rate, Months months, int direction = 1)
{
    if constexpr (Traced<N>) {
        const Arena::Scope scope(months);
        return named(name, Series<N>::of(months, [&](int t) {
                         return t == months.first ? N(1)
                                                  : power(1 + rate, N(direction * (t - months.first)) / monthsPerYear);
                     }));
    } else {
        return Series<N>::compounded(direction > 0 ? 1 + rate : 1 / (1 + rate), months);
    }
}

template <Arithmetic N>
ForecastOf<N>::ForecastOf(const Scenario& scenario) : m_ownMarket(scenario), m_market(*m_ownMarket)
{
    m_variants.fill(&scenario);
    fill(nullptr, {});
}

template <Arithmetic N>
ForecastOf<N>::ForecastOf(const Variants<N>& futures, const Forecast& base, const Shocks& shocks)
    : m_variants(futures), m_market(base.market()), m_migrationOverrun(shocks[0].migrationOverrun)
{
    fill(&base, shocks);
}

template <Arithmetic N>
void ForecastOf<N>::fill(const Forecast* base, const Shocks& shocks)
{
    const Arena::Scope scope(m_arena, {1, horizon()});
    m_discount = indexOf({QT_TRANSLATE_NOOP("Text", "Discount factor"), Unit::None, Name::Index},
                         finance()(&Finance::discountRate), {0, horizon()}, -1);
    m_priceIndex = indexOf({QT_TRANSLATE_NOOP("Text", "Price index"), Unit::None, Name::Index},
                           finance()(&Finance::priceTrend), {0, horizon()});
    m_inflation = indexOf({QT_TRANSLATE_NOOP("Text", "Inflation index"), Unit::None, Name::Index},
                          finance()(&Finance::costInflation), {1, horizon()});
    for (int lane = 0; lane < laneCount<N>; ++lane) {
        const QList<Workload>& workloads = m_variants[lane]->workloads;
        m_curves[lane] = base && workloads.isSharedWith(base->scenario().workloads)
                             ? base->m_curves[0]
                             : std::make_shared<const DemandCurve>(workloads);
    }
    m_demand.resize(scenario().workloads.size());
    addRates(base);
    const N todaySpares = base ? N(base->option(today()).spareShare) : offer(today())(&Option::spareShare);
    Series<N> useful;
    for (int w = 0; w < workloadCount(); ++w) {
        m_demand[w] = demandOf(w, base, shocks);
        useful = useful + hoursPerMonth * m_demand[w].gpus * m_todayGoodput[w] / (1 + todaySpares);
    }
    m_presentUsefulGpuHours =
        named({QT_TRANSLATE_NOOP("Text", "Useful GPU-hours, discounted like money"), Unit::GpuHours},
              useful.sumOver({1, horizon()}, m_discount));
}

template <Arithmetic N>
void ForecastOf<N>::addRates(const Forecast* base)
{
    const auto speedOf = [](const auto& option) {
        return speedWithSpares(option(&Option::speed), option(&Option::spareShare));
    };
    const auto goodputOn = [&](int o, int w) {
        return named({QT_TRANSLATE_NOOP("Text", "Goodput of %1 on %2"), Unit::Share},
                     fromGoodputModel(work(w), offer(o), [](const auto& model) { return model.goodput(); }), work(w),
                     offer(o));
    };
    const N todaySpeed = base ? N(speedOf(base->offer(today()))) : speedOf(offer(today()));
    for (int w = 0; w < workloadCount(); ++w)
        m_todayGoodput.push_back(base ? N(base->goodput(today(), w)) : goodputOn(today(), w));

    for (int o = 0; o < optionCount(); ++o) {
        const bool isYardstick = o == today() && !base;
        N speed = speedOf(offer(o)) / todaySpeed;
        if (m_market[o].syncsWeights)
            speed = speed / (1 + offer(o)(&Option::weightSyncShare));
        m_speeds.push_back(
            isYardstick ? N(1)
                        : named({QT_TRANSLATE_NOOP("Text", "Speed against today, with spares"), Unit::Factor}, speed));
        for (int w = 0; w < workloadCount(); ++w) {
            const N there = isYardstick ? m_todayGoodput[w] : goodputOn(o, w);
            constexpr Name pace{QT_TRANSLATE_NOOP("Text", "Pace"), Unit::Factor, Name::Working,
                                QT_TRANSLATE_NOOP("Text", "There, against today")};
            m_rates.push_back({there, isYardstick ? N(1) : named(pace, m_speeds[o] * there / m_todayGoodput[w])});
        }
    }
}

template <Arithmetic N>
typename ForecastOf<N>::Demand ForecastOf<N>::demandOf(int workload, const Forecast* base, const Shocks& shocks) const
{
    const Reading<N, Workload> own = work(workload);
    const Months months{1, horizon()};
    Series<N> growth = indexOf({QT_TRANSLATE_NOOP("Text", "Growth index"), Unit::None}, own(&Workload::growth), months);
    if (std::ranges::any_of(shocks, [](const Shock& shock) { return shock.factor != 1; })) {
        growth =
            growth * Series<N>::of(months, [&](int t) {
                return fromLanes<N>([&](int lane) { return t > shocks[lane].afterMonth ? shocks[lane].factor : 1; });
            });
    }
    const Series<N> gpus = own(&Workload::averageGpus) * growth;
    const N checkpoints =
        fromGoodputModel(own, offer(today()), [](const auto& model) { return model.checkpointEgressTb(); });
    const N neededShare = fromLanes<N>([&](int lane) {
        if (base && &curve(lane) == &base->curve())
            return base->demand(workload).neededShare;
        const double waiting = own.inLane(lane).waitingShare;
        return waiting > 0 && workloadCount() == 1 ? curve(lane).gpusToFit(std::array{1.0}, 1 - waiting) : 0;
    });
    return {growth,
            gpus,
            own(&Workload::storageTb) * growth,
            (own(&Workload::egressTbPerMonth) + checkpoints) * growth,
            jobGpusOf(own),
            neededShare};
}

template <Arithmetic N>
N ForecastOf<N>::forgivingPace(int option, int workload) const
{
    constexpr double leastForgiven = 0.98 - countTolerance;
    const N& strict = pace(option, workload);
    const N forgiven = named({QT_TRANSLATE_NOOP("Text", "Pace"), Unit::Factor, Name::Working,
                              QT_TRANSLATE_NOOP("Text", "A goodput up to 2% below today’s buys no extra node")},
                             speed(option));
    return ifAbove(strict, leastForgiven * forgiven, ifAbove(forgiven, strict, forgiven, strict), strict);
}

template <Arithmetic N>
N ForecastOf<N>::jobGpus(int option, int workload) const
{
    const N& job = demand(workload).jobGpus;
    return ifAbove(speed(option), N(1), job / speed(option), job);
}

} // namespace rackoner
