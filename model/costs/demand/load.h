#pragma once

#include "model/costs/demand/forecast.h"

namespace rackoner {

/// The demand that some workloads put on one option's capacity, by month, in that option's own GPUs.
template <Arithmetic N>
class Load {
public:
    Load() = default;

    Load(const ForecastOf<N>& forecast, const Assignment& role) : m_forecast(&forecast), m_role(role)
    {
        for (int w = 0; w < forecast.workloadCount(); ++w) {
            const N pace =
                synced(role.overflows ? forecast.pace(role.option, w) : forecast.forgivingPace(role.option, w));
            if (role.serves == WorkloadSet().set(w))
                m_only = w;
            m_averages.push_back(role.serves[w] ? forecast.demand(w).gpus / pace : Series<N>());
        }
        addUp();
    }

    const Assignment& role() const { return m_role; }
    N pace(int workload) const { return synced(m_forecast->pace(m_role.option, workload)); }

    /// Each workload only in the months in which its flag is 1.
    Load only(const PerWorkload<Series<N>>& flags) const
    {
        Load part = *this;
        for (int w = 0; w < countOf(flags); ++w)
            part.m_averages[w] = m_averages[w] * flags[w];
        part.addUp(this);
        return part;
    }

    int workloadCount() const { return countOf(m_averages); }
    const Series<N>& average(int workload) const { return m_averages[workload]; }
    const Series<N>& average() const { return m_average; }
    const Series<N>& waitingShare() const { return m_waitingShare; }
    /// The GPUs that it takes to run all the work, and in time all that may not wait.
    const Series<N>& need() const { return m_need; }

    /// The share of the demand that lies at or below so many GPUs, which are `level` times the average.
    Series<N> fit(const Series<N>& gpus, const Series<N>& level, Precision precision) const
    {
        const bool isAlone = m_averages.size() == 1 || (precision == Precision::Rough && m_only);
        int lastKnot = 0;
        const auto ask = [&](const DemandCurve& curve, DemandCurve::Averages averages, double held) {
            return curve.fit(averages, held, precision, lastKnot);
        };
        return found(
            {QT_TRANSLATE_NOOP("Text", "Work that fits"), Unit::Share, Name::Quantity,
             QT_TRANSLATE_NOOP("Text", "The part of the area under the demand curve that lies below the capacity")},
            isAlone ? fitAlone(level) : fromCurve(gpus, ask), [&] { return curveInputs(gpus); });
    }

private:
    N synced(const N& pace) const
    {
        return m_role.syncsWeights ? pace / (1 + m_forecast->offer(m_role.option)(&Option::weightSyncShare)) : pace;
    }

    /// `whole` is a load of which this is a part. In the months in which that is all of it, it needs the same.
    void addUp(const Load* whole = nullptr)
    {
        Series<N> sum;
        Series<N> waiting;
        for (int w = 0; w < countOf(m_averages); ++w) {
            sum = sum + m_averages[w];
            waiting = waiting + m_averages[w] * m_forecast->work(w)(&Workload::waitingShare);
        }
        m_average = named({QT_TRANSLATE_NOOP("Text", "Average demand there"), Unit::Gpus, Name::Quantity}, sum);
        m_waitingShare = named({QT_TRANSLATE_NOOP("Text", "Work that may wait"), Unit::Share, Name::Quantity},
                               ratio(waiting, m_average));
        m_need = isNothing(m_waitingShare) && !m_forecast->curve().hasJointParts() ? peak()
                                                                                   : larger(level(whole), m_average);
    }

    Series<N> peak() const
    {
        Series<N> sum;
        for (int w = 0; w < countOf(m_averages); ++w)
            sum = sum + m_averages[w] / m_forecast->work(w)(&Workload::utilization);
        return named({QT_TRANSLATE_NOOP("Text", "Peak there"), Unit::Gpus, Name::Quantity}, sum);
    }

    Series<N> level(const Load* whole) const
    {
        const auto ask = [](const DemandCurve& curve, DemandCurve::Averages averages, double share) {
            return curve.gpusToFit(averages, share);
        };
        const N& known = m_forecast->demand(0).neededShare;
        const bool isKnown = !exceeds(ifAbove(known, N(0), N(0), N(1)), 0);
        return found(
            {QT_TRANSLATE_NOOP("Text", "GPUs needed at once"), Unit::Gpus, Name::Quantity,
             QT_TRANSLATE_NOOP(
                 "Text", "The lowest level on the demand curve that leaves above it only the work that may wait")},
            isKnown ? m_average * known : fromCurve(1 - m_waitingShare, ask, whole),
            [&] { return curveInputs(m_waitingShare); });
    }

    /// `work(lane, months, answers)` fills in the answers by time. If all months are alike, it is given only one.
    template <typename Work>
    Series<N> byLane(bool areAlike, Work work) const
    {
        const Months months = Arena::months();
        std::array<std::array<double, maxHorizonMonths + 1>, laneCount<N>> answers;
        const int used = countOf(m_forecast->variants());
        for (int lane = 0; lane < used; ++lane)
            work(lane, areAlike ? Months::only(months.first) : months, std::span(answers[lane]));
        const auto answerAt = [&](int t) {
            return fromLanes<N>([&](int lane) { return answers[lane < used ? lane : 0][t]; });
        };
        return areAlike ? Series<N>(answerAt(months.first)) : Series<N>::of(months, answerAt);
    }

    Series<N> fitAlone(const Series<N>& levels) const
    {
        const int w = m_only.value_or(0);
        if constexpr (laneCount<N> == 1) {
            return byLane(levels.isSteady(), [&](int, Months months, std::span<double> answers) {
                for (int t = months.first; t <= months.last; ++t)
                    answers[t] = laneOf(levels[t], 0);
                m_forecast->curve().shapeOf(w).fit(answers.first(months.last + 1).subspan(months.first));
            });
        } else {
            const DemandShape::InLanes shapes([&](int lane) -> auto& { return m_forecast->curve(lane).shapeOf(w); });
            const auto fitAt = [&](int t) { return shapes.fit(levels[t]); };
            return levels.isSteady() ? fitAt(0) : Series<N>::of(Arena::months(), fitAt);
        }
    }

    /// Calls `ask(curve, averages, argument)` for each month that has demand, unless it is like the one before.
    template <typename Ask>
    Series<N> fromCurve(const Series<N>& argument, Ask ask, const Load* whole = nullptr) const
    {
        const bool areAlike = argument.isSteady() && std::ranges::all_of(m_averages, &Series<N>::isSteady);
        return byLane(areAlike, [&](int lane, Months months, std::span<double> answers) {
            std::array<double, maxWorkloads> averages{};
            double asked = 0;
            for (int t = months.first; t <= months.last; ++t) {
                bool repeats =
                    std::exchange(asked, argument.inLane(lane, t)) == argument.inLane(lane, t) && t > months.first;
                for (int w = 0; w < countOf(m_averages); ++w) {
                    const double average = m_averages[w].inLane(lane, t);
                    repeats = std::exchange(averages[w], average) == average && repeats;
                }
                const bool isWhole = whole && whole->m_average.inLane(lane, t) == m_average.inLane(lane, t);
                answers[t] = isWhole   ? whole->m_need.inLane(lane, t)
                             : repeats ? answers[t - 1]
                             : m_average.inLane(lane, t) > 0
                                 ? ask(m_forecast->curve(lane), std::span(averages).first(m_averages.size()), asked)
                                 : 0;
            }
        });
    }

    std::vector<Series<N>> curveInputs(const Series<N>& first) const
    {
        std::vector<Series<N>> parts{first};
        for (int w = 0; w < countOf(m_averages); ++w) {
            if (const Reading<N, Workload> work = m_forecast->work(w); !isNothing(m_averages[w]))
                parts.insert(parts.end(), {m_averages[w], work(&Workload::utilization), work(&Workload::burstiness)});
        }
        return parts;
    }

    const ForecastOf<N>* m_forecast = nullptr;
    Assignment m_role;
    /// The workload that the option serves, if it serves no other.
    std::optional<int> m_only;
    /// Nothing for a workload that the option does not serve.
    PerWorkload<Series<N>> m_averages;
    Series<N> m_average;
    Series<N> m_waitingShare;
    Series<N> m_need;
};

/// A load for all months, with the arena that holds them.
template <Arithmetic N>
struct KeptLoad {
    KeptLoad(const ForecastOf<N>& forecast, const Assignment& role)
    {
        const Arena::Scope scope(arena, {1, forecast.horizon()});
        load = Load<N>(forecast, role);
    }

    /// Null where keeping it would gain nothing: a single workload's takes no time, and only doubles are searched.
    static std::shared_ptr<const KeptLoad> of(const ForecastOf<N>& forecast, const Assignment& role)
    {
        constexpr size_t mostKept = 48;
        if (!std::same_as<N, double> || forecast.workloadCount() == 1)
            return nullptr;
        auto& [mutex, kept] = forecast.keptLoads();
        QMutexLocker lock(&mutex);
        const auto known = std::ranges::find_if(kept, [&](const auto& each) { return each->load.role() == role; });
        if (known != kept.end())
            return *known;
        lock.unlock();
        const auto made = std::make_shared<const KeptLoad>(forecast, role);
        lock.relock();
        if (kept.size() == mostKept)
            kept.clear();
        return kept.emplace_back(made);
    }

    Arena arena;
    Load<N> load;
};

} // namespace rackoner
