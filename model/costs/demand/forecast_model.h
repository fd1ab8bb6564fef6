#pragma once

#include "model/costs/demand/campaigns.h"
#include "model/costs/demand/forecast.h"
#include "model/costs/goodput/goodput_model.h"

namespace rackoner {

/// What a yearly rate comes to in each of the months, from 1 in the first. `direction` is −1 to discount.
template <Arithmetic N, typename... About>
Series<N> indexOf([[maybe_unused]] const Name& name, const N& rate, Months months, int direction = 1,
                  [[maybe_unused]] const About&... about)
{
    if constexpr (Traced<N>) {
        const Arena::Scope scope(months);
        return named(name,
                     Series<N>::of(months,
                                   [&](int t) {
                                       return t == months.first
                                                  ? N(1)
                                                  : power(1 + rate, N(direction * (t - months.first)) / monthsPerYear);
                                   }),
                     about...);
    } else {
        return Series<N>::compounded(direction > 0 ? 1 + rate : 1 / (1 + rate), months);
    }
}

template <Arithmetic N>
ForecastOf<N>::ForecastOf(const Scenario& scenario) requires(laneCount<N> == 1)
    : m_ownMarket(scenario), m_market(*m_ownMarket)
{
    if constexpr (laneCount<N> == 1)
        m_variants = {&scenario};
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
    for (int o = 0; o < optionCount(); ++o) {
        if (option(o).isApi())
            m_tokenPriceIndexes[o] = indexOf({QT_TRANSLATE_NOOP("Text", "Price index of the API"), Unit::None},
                                             offer(o)(&Option::tokenPriceTrend), {1, horizon()}, 1, offer(o));
    }

    m_ownCurves.reserve(m_variants.size());
    for (int lane = 0; lane < laneCount<N>; ++lane) {
        const QList<Workload>& workloads = workloadsIn(m_variants, lane);
        m_curves[lane] = lane >= countOf(m_variants) ? m_curves[0]
                         : base && workloads.isSharedWith(base->scenario().workloads)
                             ? base->m_curves[0]
                             : &m_ownCurves.emplace_back(workloads);
    }
    m_demand.resize(scenario().workloads.size());
    addRates(base);
    if (shocks[0].future != Future::AsPlanned)
        addDrift(shocks);
    N useful = 0;
    for (int w = 0; w < workloadCount(); ++w) {
        m_demand[w] = demandOf(w, base, shocks);
        useful = useful + m_demand[w].presentUsefulGpuHours;
        m_hasIdleMonths = m_hasIdleMonths || exceeds(1 - m_demand[w].runs, 0);
    }
    m_presentUsefulGpuHours =
        named({QT_TRANSLATE_NOOP("Text", "Useful GPU-hours, discounted like money"), Unit::GpuHours}, useful);
    if (std::ranges::any_of(scenario().workloads, &Workload::isCampaign))
        addSlices();
}

template <Arithmetic N>
void ForecastOf<N>::addRates(const Forecast* base)
{
    const auto speedOf = [](const auto& option, const auto& work) {
        const auto plain = speedWithSpares(option(&Option::speed), option(&Option::spareShare));
        const double factor = work->speedOn(option->gpu);
        return factor == 1 ? plain
                           : plain * found(
                                         {QT_TRANSLATE_NOOP("Text", "Speed of %1 on this GPU model"), Unit::Factor,
                                          Name::Quantity, QT_TRANSLATE_NOOP("Text", "As it was entered")},
                                         decltype(plain)(factor),
                                         [] { return std::vector<std::decay_t<decltype(plain)>>(); }, work);
    };
    const auto goodputOn = [&](int o, int w) {
        return named({QT_TRANSLATE_NOOP("Text", "Goodput of %1 on %2"), Unit::Share},
                     GoodputModel<N>(work(w), offer(o)).goodput(), work(w), offer(o));
    };
    m_rates.resize(optionCount() * workloadCount());
    for (int w = 0; w < workloadCount(); ++w) {
        const int counted = m_market.runsOn(w);
        const N ownSpeed = base ? N(speedOf(base->offer(counted), base->work(w))) : speedOf(offer(counted), work(w));
        const N ownGoodput = base ? N(base->goodput(counted, w)) : goodputOn(counted, w);
        for (int o = 0; o < optionCount(); ++o) {
            Rate& rate = m_rates[o * workloadCount() + w];
            if (o == counted && !base) {
                rate = {ownGoodput, 1, 1};
                continue;
            }
            // An API's hours are the useful ones of the GPUs that the work is counted in.
            if (option(o).isApi()) {
                const N spares = base ? N(base->option(counted).spareShare) : offer(counted)(&Option::spareShare);
                rate = {1, 1 + spares,
                        named({QT_TRANSLATE_NOOP("Text", "GPU-hours for one useful hour"), Unit::Factor},
                              (1 + spares) / ownGoodput)};
                continue;
            }
            rate.goodput = goodputOn(o, w);
            rate.speed = speedOf(offer(o), work(w)) / ownSpeed;

            rate.speed =
                named({QT_TRANSLATE_NOOP("Text", "Speed against today, with spares"), Unit::Factor}, rate.speed);
            rate.pace = named({QT_TRANSLATE_NOOP("Text", "Pace"), Unit::Factor, Name::Working,
                               QT_TRANSLATE_NOOP("Text", "There, against today")},
                              rate.speed * rate.goodput / ownGoodput);
        }
    }
}

template <Arithmetic N>
void ForecastOf<N>::addDrift(const Shocks& shocks)
{
    const Series<N> low =
        indexOf({QT_TRANSLATE_NOOP("Text", "Demand in the low future, against the forecast"), Unit::Factor},
                -finance()(&Finance::demandUncertainty), {0, horizon()});
    const auto drawnAt = [&](int t) {
        // Lognormal, so that it stays above 0.
        const double off = 1 - laneOf(low[t], 0);
        const double variance = std::log1p(2 * chanceOfEitherSide * off * off);
        return fromLanes<N>([&](int lane) { return std::exp(std::sqrt(variance) * shocks[lane].draw - variance / 2); });
    };
    m_drift = shocks[0].future == Future::Low ? low
              : shocks[0].future == Future::High
                  ? named({QT_TRANSLATE_NOOP("Text", "Demand in the high future, against the forecast"), Unit::Factor},
                          2 - low)
                  : Series<N>::of({1, horizon()}, drawnAt);
    if (const N lacking = 1 - m_drift[horizon()]; exceeds(lacking, 0))
        m_shortfall = named({QT_TRANSLATE_NOOP("Text", "Share by which demand has fallen short"), Unit::Share},
                            larger(N(0), lacking));
}

/// Numbers that the scenario gives for each month, whatever the future. Steady if they are all the same.
template <Arithmetic N, typename ValueAt>
Series<N> givenByMonth(ValueAt valueAt)
{
    const Months months = Arena::months();
    for (int t = months.first + 1; t <= months.last; ++t) {
        if (valueAt(t) != valueAt(months.first))
            return Series<N>::of(months, [&](int each) { return N(valueAt(each)); });
    }
    return N(valueAt(months.first));
}

template <Arithmetic N>
typename ForecastOf<N>::Demand ForecastOf<N>::demandOf(int workload, const Forecast* base, const Shocks& shocks) const
{
    const Reading<N, Workload> own = work(workload);
    const Months months{1, horizon()};
    const auto asEntered = [](const char* label, const Series<N>& values) {
        return found({label, Unit::Factor, Name::Quantity, QT_TRANSLATE_NOOP("Text", "As it was entered")}, values,
                     [] { return std::vector<Series<N>>(); });
    };
    Demand made;
    made.runs = made.active = 1;
    made.level = made.growth =
        indexOf({QT_TRANSLATE_NOOP("Text", "Growth index"), Unit::None}, own(&Workload::growth), months);
    if (const MonthlyFactors& factors = own->monthlyFactors; !factors.isEmpty()) {
        const int listed = countOf(factors);
        const auto factorAt = [&](int t) { return own->factorIn(t); };
        made.level = asEntered(QT_TRANSLATE_NOOP("Text", "Demand against the average"), givenByMonth<N>(factorAt));
        if (!isNothing(own(&Workload::growth)))
            made.level =
                made.level * Series<N>::of(months, [&](int t) { return made.growth[std::max(1, t - listed + 1)]; });
        made.runs = givenByMonth<N>([&](int t) { return factorAt(t) > 0 ? 1.0 : 0.0; });
    }
    if (own->isCampaign()) {
        const auto shareAt = [&](int t) { return activeShareOf(*own, t); };
        const Series<N> inPeriod = givenByMonth<N>([&](int t) { return shareAt(t) > 0 ? 1.0 : 0.0; });
        made.active =
            asEntered(QT_TRANSLATE_NOOP("Text", "Part of the month in which it runs"), givenByMonth<N>(shareAt));
        made.runs = made.runs * inPeriod;
        made.level = made.level * inPeriod;
    }
    if (std::ranges::any_of(shocks, [](const Shock& shock) { return shock.factor != 1; })) {
        const Series<N> shocked = Series<N>::of(months, [&](int t) {
            return fromLanes<N>([&](int lane) { return t > shocks[lane].afterMonth ? shocks[lane].factor : 1; });
        });
        made.growth = made.growth * shocked;
        made.level = made.level * shocked;
    }

    if (shocks[0].future != Future::AsPlanned && !own->isCampaign()) {
        made.growth = made.growth * m_drift;
        made.level = made.level * m_drift;
    }
    const int counted = m_market.runsOn(workload);
    const N checkpoints = GoodputModel<N>(own, offer(counted)).checkpointEgressTb();
    made.gpus = own(&Workload::averageGpus) * made.level;
    made.gpuHours = hoursPerMonth * made.gpus * made.active;
    made.storageTb = own(&Workload::storageTb) * made.growth;
    made.egressTb = (own(&Workload::egressTbPerMonth) + checkpoints) * made.level * made.active;
    made.jobGpus = jobGpusOf(own);
    const N mayWait = own(&Workload::waitingShare);
    made.neededShare = fromLanes<N>([&](int lane) {
        if (base && &curve(lane) == &base->curve())
            return base->demand(workload).neededShare;
        const double waiting = laneOf(mayWait, lane);
        return waiting > 0 && workloadCount() == 1 ? curve(lane).gpusToFit(std::array{1.0}, 1 - waiting) : 0;
    });
    const N spares = base ? N(base->option(counted).spareShare) : offer(counted)(&Option::spareShare);
    const N ownGoodput = base ? N(base->goodput(counted, workload)) : goodput(counted, workload);
    made.presentUsefulGpuHours =
        named({QT_TRANSLATE_NOOP("Text", "Useful GPU-hours of %1, discounted like money"), Unit::GpuHours},
              (made.gpuHours * ownGoodput / (1 + spares)).sumOver(months, m_discount), own);
    return made;
}

template <Arithmetic N>
void ForecastOf<N>::addSlices()
{
    std::vector<std::vector<double>> cuts(horizon() + 1);
    size_t mostCuts = 0;
    for (int t = 1; t <= horizon(); ++t) {
        cuts[t] = cutsOf(scenario().workloads, t);
        mostCuts = std::max(mostCuts, cuts[t].size());
    }
    for (size_t k = 0; mostCuts > 2 && k + 1 < mostCuts; ++k) {
        Slice& slice = m_slices.emplace_back();
        for (const Workload& each : scenario().workloads) {
            const auto portionAt = [&](int t) {
                const double active = activeShareOf(each, t);
                if (k + 1 >= cuts[t].size() || active <= cuts[t][k])
                    return k == 0 ? 1.0 : 0.0;
                return (cuts[t][k + 1] - cuts[t][k]) / active;
            };
            slice.portions.push_back(givenByMonth<N>(portionAt));
            slice.runs.push_back(givenByMonth<N>([&](int t) { return portionAt(t) > 0 ? 1.0 : 0.0; }));
        }
    }
}

template <Arithmetic N>
N ForecastOf<N>::forgivingPace(int option, int workload) const
{
    constexpr double leastForgiven = 0.98 - countTolerance;
    const N& strict = pace(option, workload);
    const N forgiven = named({QT_TRANSLATE_NOOP("Text", "Pace"), Unit::Factor, Name::Working,
                              QT_TRANSLATE_NOOP("Text", "A goodput up to 2% below today’s buys no extra node")},
                             speed(option, workload));
    return ifAbove(strict, leastForgiven * forgiven, ifAbove(forgiven, strict, forgiven, strict), strict);
}

template <Arithmetic N>
N ForecastOf<N>::jobGpus(int option, int workload) const
{
    const N& job = demand(workload).jobGpus;
    return ifAbove(speed(option, workload), N(1), job / speed(option, workload), job);
}

} // namespace rackoner
