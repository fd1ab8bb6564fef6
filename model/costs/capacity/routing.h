#pragma once

#include "model/costs/capacity/stack.h"
#include "model/costs/capacity/usage.h"
#include "model/costs/numbers/month_loops.h"
#include "model/costs/plan/plan.h"

#include <bit>

namespace rackoner {

/// Fitted to replays of seven clusters' jobs, and checked on nine others. The manual has the method.
template <Arithmetic N>
N wholeJobsExponent(const N& runHours)
{
    constexpr double longRunEffect = 0.27;
    constexpr double halfEffectHours = 4;
    return 1 - longRunEffect * runHours / (runHours + halfEffectHours);
}

/// Along straight lines between a replay's points.
template <Arithmetic N>
Series<N> replayedShare(const Series<N>& over, const WholeJobs& replay)
{
    Series<N> sum;
    WholeJobs::Point from;
    double slope = 0;
    for (int i = 0; i <= countOf(replay.points) && exceeds(over, from.over); ++i) {
        const WholeJobs::Point to = replay.points.value(i, {1, 1});
        const double next = (to.sentOut - from.sentOut) / (to.over - from.over);
        sum = sum + larger(0, over - from.over) * (next - std::exchange(slope, next));
        from = to;
    }
    return named({QT_TRANSLATE_NOOP("Text", "Sent out in a replay of the log"), Unit::Share, Name::Quantity,
                  QT_TRANSLATE_NOOP("Text", "Your own jobs, first come, first served, with no queue")},
                 larger(0, sum));
}

/// Of what does not fit under the demand curve, `over`, more is sent out if each job has to run whole at one site: a
/// job that starts elsewhere stays there when a GPU comes free. At `most`, the hours that would be idle are added. A
/// workload's own `replay` gives the share at the run length that it has, and the rule only what another changes.
template <Arithmetic N>
Series<N> sentOutWhole(const Series<N>& over, const Series<N>& most, const N& runHours, const WholeJobs* replay)
{
    const N exponent = named({QT_TRANSLATE_NOOP("Text", "Exponent for whole jobs"), Unit::None, Name::Quantity,
                              QT_TRANSLATE_NOOP("Text", "Fitted to replays of real clusters’ jobs")},
                             wholeJobsExponent(runHours));
    const Series<N> share =
        replay ? larger(over, power(replayedShare(over, *replay), exponent / wholeJobsExponent(replay->runHours)))
               : power(over, exponent);
    return named({QT_TRANSLATE_NOOP("Text", "Sent out as whole jobs"), Unit::Share, Name::Quantity,
                  QT_TRANSLATE_NOOP("Text", "A job that starts elsewhere stays there when a GPU comes free")},
                 replay ? share : smaller(share, most));
}

template <typename Value>
Value aboveOrNothing(const Value& value, double limit)
{
    return ifAbove(value, limit, value, 0);
}

/// A use of capacity, with what has been ordered for it.
template <Arithmetic N>
struct Capacity {
    const Use* use;
    const Contract<N>* contract;
};

/// Shares out each month's work among a plan's uses, in their order.
template <Arithmetic N>
class Routing {
public:
    Routing(const ForecastOf<N>& forecast, const Uses& uses, Precision precision, Usages<N>& usages)
        : m_forecast(forecast), m_market(forecast.market()), m_precision(precision), m_usages(usages)
    {
        m_anyRunsShort = std::ranges::any_of(uses, [&](const Use& use) {
            return forecast.option(use.option).isElastic() &&
                   exceeds(1 - forecast.offer(use.option)(&Option::availability), 0);
        });
        for (int w = 0; w < forecast.workloadCount(); ++w) {
            m_left.push_back(1);
            m_mayWait.push_back(m_anyRunsShort ? forecast.work(w)(&Workload::waitingShare) : N(0));
        }
    }

    /// The share of a workload that no use has taken yet.
    const Series<N>& left(int workload) const { return m_left[workload]; }

    /// All of the plan's. `running` leaves out the campaigns that have ended in this slice of the month.
    void addCapacities(std::span<const Capacity<N>> capacities, const WorkFlags<N>* running)
    {
        for (const Capacity<N>& capacity : capacities) {
            Usage<N>& usage = open(*capacity.use);
            usage.contract = capacity.contract;
            usage.held = during<N>(capacity.use->months);
        }
        for (size_t first = 0, count = 1; first < capacities.size(); first += std::exchange(count, 1)) {
            const Use& use = *capacities[first].use;
            while (first + count < capacities.size() && runsJobsWith(use, *capacities[first + count].use))
                ++count;
            const Load<N>& load = *capacities[first].contract->load;
            const std::span<Usage<N>> pool = std::span(m_usages).subspan(first, count);
            const bool isLast = first + count == capacities.size();
            if (running)
                addPool(use, pool, load.only(*running), isLast);
            else
                addPool(use, pool, load, isLast);
        }
    }

    void addMetered(const Use& use)
    {
        Usage<N>* usage = nullptr;
        for (int w = 0; w < m_forecast.workloadCount(); ++w) {
            if (!use.serves[w] || !exceeds(m_left[w], 0))
                continue;
            usage = usage ? usage : &open(use);
            if (use.unlimited[w]) {
                take(*usage, w, m_left[w]);
                m_left[w] = 0;
                continue;
            }
            // Work that may wait, and has not yet, does so for the first metered GPUs that it comes to.
            const Series<N> ready = during<N>(use.months);
            const N available = m_forecast.offer(use.option)(&Option::availability);
            take(*usage, w,
                 m_left[w] * (isNothing(m_mayWait[w]) ? available : smaller(1, available + m_mayWait[w])) * ready);
            m_mayWait[w] = m_mayWait[w] * (1 - ready);
        }
    }

private:
    bool keepsJobsWhole(const Use& use) const
    {
        return use.overflows && m_forecast.option(use.option).isBareMetal() && (use.serves & m_market.training()).any();
    }

    bool runsJobsWith(const Use& use, const Use& next) const
    {
        return m_market[next.option].pool == m_market[use.option].pool && next.serves == use.serves &&
               keepsJobsWhole(use) && keepsJobsWhole(next);
    }

    /// Its members are filled as one, and share the work by their GPUs. `use` and `whole` are those of the first.
    void addPool(const Use& use, std::span<Usage<N>> pool, const Load<N>& whole, bool isLast)
    {
        const auto gpusOf = [&](const Usage<N>& member) {
            const int w = std::countr_zero(use.serves.to_ullong());
            return member.option == use.option
                       ? member.gpus()
                       : member.gpus() * (m_forecast.pace(member.option, w) / m_forecast.pace(use.option, w));
        };
        Series<N> gpus;
        for (const Usage<N>& member : pool)
            gpus = gpus + gpusOf(member);
        std::optional<WorkFlags<N>> runs = keepsJobsWhole(use) ? jobsThatFit(use) : std::nullopt;
        const std::optional<Load<N>> fitting = runs ? std::optional(whole.only(*runs)) : std::nullopt;
        const Load<N>& load = fitting ? *fitting : whole;
        Usage<N>& first = pool.front();
        const PerWorkload<Series<N>> unfit = fill(first, use, load, gpus);
        for (int w = 0; w < m_forecast.workloadCount(); ++w) {
            if (!use.serves[w])
                continue;
            const Series<N> share = runs ? first.parts[w].share * (*runs)[w] : first.parts[w].share;
            for (Usage<N>& member : pool)
                take(member, w, pool.size() == 1 ? share : share * ratio(gpusOf(member), gpus));
            // What does not fit into all capacity so far, and has been run all the same, has waited.
            if (m_anyRunsShort && !isNothing(m_forecast.work(w)(&Workload::waitingShare)))
                m_mayWait[w] = larger(0, m_forecast.work(w)(&Workload::waitingShare) - larger(0, unfit[w] - m_left[w]));
        }
        m_hasWholeJobs = m_hasWholeJobs || keepsJobsWhole(use);
        if (!isLast)
            m_stack.add(use.serves, load, gpus, std::move(runs));
    }

    Usage<N>& open(const Use& use)
    {
        if (const auto known = std::ranges::find(m_usages, use.option, &Usage<N>::option); known != m_usages.end())
            return *known;
        Usage<N>& usage = m_usages.emplace_back();
        usage.option = use.option;
        usage.parts.resize(m_forecast.workloadCount());
        return usage;
    }

    void take(Usage<N>& usage, int w, const Series<N>& share)
    {
        usage.parts[w].share = named({QT_TRANSLATE_NOOP("Text", "Share that runs on %1"), Unit::Share, Name::Quantity},
                                     share, m_forecast.offer(usage.option));
        m_left[w] = m_left[w] - usage.parts[w].share;
    }

    /// Flags the months in which the site's GPUs of this model are enough for a job. Nothing if they always are.
    std::optional<WorkFlags<N>> jobsThatFit(const Use& use) const
    {
        Series<N> pooled;
        for (const Usage<N>& usage : std::as_const(m_usages)) {
            if (m_market[usage.option].pool == m_market[use.option].pool)
                pooled = pooled + usage.gpus();
        }
        WorkFlags<N> runs;
        bool always = true;
        for (int w = 0; w < m_forecast.workloadCount(); ++w) {
            const N job = use.serves[w] && m_market.training()[w] ? m_forecast.jobGpus(use.option, w) : N(0);
            runs.push_back(named({QT_TRANSLATE_NOOP("Text", "Enough GPUs for a job"), Unit::None, Name::Quantity},
                                 ifAbove(pooled, job * (1 - negligibleShare) - countTolerance, 1, 0)));
            always = always && !exceeds(1 - runs.back(), 0);
        }
        return always ? std::nullopt : std::optional(runs);
    }

    /// Sets the shares that capacity takes, on top of the capacity before it. Returns those that it would have left if
    /// nothing waited.
    PerWorkload<Series<N>> fill(Usage<N>& usage, const Use& use, const Load<N>& load, const Series<N>& gpus) const
    {
        const bool wholeJobs = keepsJobsWhole(use);
        const Series<N> stacked = gpus + m_stack.coverOf(use.serves, load);
        const bool startsLevel = m_stack.isLevelFor(use.serves);
        const bool meetsNeed = !exceeds(load.need() * (1 - negligibleShare / 100), stacked);
        const bool takesAll = meetsNeed && (!(wholeJobs || m_anyRunsShort) || isNothing(load.waitingShare()));
        const Series<N> level = takesAll ? Series<N>() : ratio(stacked, load.average());
        // Even a month with no work has a place for it, since its data stays there.
        const Series<N> fitsWork = takesAll ? Series<N>(1) : load.fit(stacked, level, m_precision);
        const Series<N> fits =
            m_forecast.hasIdleMonths() ? ifAbove(load.average(), 0, fitsWork, ifAbove(gpus, 0, 1, 0)) : fitsWork;
        const Series<N> over = monthwise([](const auto& fitting) { return larger(0, 1 - fitting); }, fits);
        const bool topsFluid = wholeJobs && !m_stack.isEmpty() && !m_hasWholeJobs;
        const Series<N> meanLeft = startsLevel && !topsFluid
                                       ? Series<N>()
                                       : ratio(weighted(use, load, [&](int w) { return m_left[w]; }), load.average());
        Series<N> mostOut;
        if (wholeJobs && !takesAll) {
            // No job waits for the idle hours of a commitment underneath, so those do not count.
            const auto withIdle = [](const auto& beyond, const auto& hours, const auto& used) {
                return beyond +
                       named({QT_TRANSLATE_NOOP("Text", "Idle hours, against the work’s"), Unit::Share, Name::Quantity},
                             larger(0, hours - used));
            };
            mostOut = topsFluid ? monthwise(withIdle, over, ratio(gpus, load.average()), larger(0, meanLeft - over))
                                : monthwise(withIdle, over, level, fits);
        }

        PerWorkload<Series<N>> unfit(m_forecast.workloadCount());
        for (int w = 0; w < m_forecast.workloadCount(); ++w) {
            if (!use.serves[w])
                continue;
            if (w > 0 && use.serves[w - 1] && haveLikeJobs(w - 1, w)) {
                unfit[w] = unfit[w - 1];
            } else {
                const bool isWhole = wholeJobs && !takesAll && m_market.training()[w];
                unfit[w] = isWhole ? sentOutWhole(over, mostOut, m_forecast.work(w)(&Workload::runHours),
                                                  m_forecast.work(w)->replay())
                                   : over;
            }
            // Where earlier capacity took from only some of its workloads, it takes the same share of what is left of
            // each.
            const auto ofLevel = [](const auto& left, const auto& beyond, const auto& waiting) {
                return aboveOrNothing(left - aboveOrNothing(beyond - waiting, negligibleShare), 0);
            };
            const auto ofUneven = [](const auto& left, const auto& beyond, const auto& waiting, const auto& mean) {
                return aboveOrNothing(left * (1 - ratio(aboveOrNothing(beyond - waiting, negligibleShare), mean)), 0);
            };
            usage.parts[w].share = startsLevel
                                       ? monthwise(ofLevel, m_left[w], unfit[w], load.waitingShare())
                                       : monthwise(ofUneven, m_left[w], unfit[w], load.waitingShare(), meanLeft);
            // No work waits, and no data stays, where there are no GPUs.
            if (m_forecast.hasIdleMonths())
                usage.parts[w].share = ifAbove(gpus, 0, usage.parts[w].share, 0);
        }
        // Waiting makes no hours. What is taken straight from one workload's curve has them already.
        if (m_stack.isEmpty() && m_forecast.workloadCount() == 1 && isNothing(load.waitingShare()))
            return unfit;
        const Series<N> wanted = weighted(use, load, [&](int w) { return usage.parts[w].share; });
        if (const Series<N> most = gpus * (1 + negligibleShare / 10); exceeds(wanted, most)) {
            const Series<N> room = ifAbove(wanted, most, ratio(gpus, wanted), 1);
            for (typename Usage<N>::Part& part : usage.parts)
                part.share = part.share * room;
        }
        return unfit;
    }

    /// Never for expressions, each of which has to name its own workload's inputs.
    bool haveLikeJobs(int a, int b) const
    {
        return !Traced<N> && m_market.training()[a] == m_market.training()[b] && !m_forecast.work(a)->replay() &&
               !m_forecast.work(b)->replay() &&
               isNothing(m_forecast.work(a)(&Workload::runHours) - m_forecast.work(b)(&Workload::runHours));
    }

    /// The GPUs that a share of each workload takes on average.
    template <typename ShareOf>
    Series<N> weighted(const Use& use, const Load<N>& load, ShareOf shareOf) const
    {
        Series<N> sum;
        for (int w = 0; w < m_forecast.workloadCount(); ++w) {
            if (use.serves[w])
                sum = sum + load.average(w) * shareOf(w);
        }
        return sum;
    }

    const ForecastOf<N>& m_forecast;
    const Market& m_market;
    const Precision m_precision;
    Usages<N>& m_usages;
    Stack<N> m_stack;
    bool m_hasWholeJobs = false;
    PerWorkload<Series<N>> m_left;
    /// Some metered GPUs are not always to be had. Otherwise nothing waits for them.
    bool m_anyRunsShort = false;
    PerWorkload<Series<N>> m_mayWait;
};

} // namespace rackoner
