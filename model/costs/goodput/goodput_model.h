#pragma once

#include "model/costs/goodput/goodput.h"
#include "model/costs/numbers/reading.h"

#include <cmath>

namespace rackoner {

template <Arithmetic N>
N jobGpusOf(const Reading<N, Workload>& work)
{
    return named(
        {QT_TRANSLATE_NOOP("Text", "GPUs in one job"), Unit::Gpus},
        smaller(work(&Workload::jobGpus), larger(N(1), work(&Workload::averageGpus) / work(&Workload::utilization))));
}

template <Arithmetic N>
N spareShareOf(const Reading<N, Option>& option)
{
    return option->isApi() ? N(0) : option(&Option::spareShare);
}

/// One workload on one option. All times are in hours.
template <Arithmetic Number>
class GoodputModel {
public:
    GoodputModel(const Reading<Number, Workload>& work, const Reading<Number, Option>& option)
        : m_work(work), m_option(option), m_job(jobGpusOf(work)), m_rate(option->isApi() ? Number(0) : rate())
    {
    }

    /// Daly (2006).
    static Number dalyInterval(const Number& rate, const Number& write)
    {
        using std::sqrt;
        const Number mean = 1 / rate;
        const Number x = write / (2 * mean);
        return larger(whereAbove(
                          -x, -1, [&] { return sqrt(2 * write * mean) * (1 + sqrt(x) / 3 + x / 9) - write; },
                          [&]() -> auto& { return mean; }),
                      Number(1) / minutesPerHour);
    }

    const Number& failuresPerHour() const { return m_rate; }

    Number goodput() const
    {
        const Number share =
            m_work->kind == WorkloadKind::Training ? m_work(&Workload::runHours) / runTime() : 1 / stalled();
        // The bounds are left out of the formula unless they bite.
        const Number floored = exceeds(-share, -goodputFloor) ? larger(Number(goodputFloor), share) : share;
        return exceeds(share, 1) ? smaller(Number(1), floored) : floored;
    }

    Number checkpointEgressTb() const
    {
        if (!exceeds(m_work(&Workload::checkpointGb) * m_work(&Workload::checkpointEgressShare), 0) ||
            m_work->kind != WorkloadKind::Training)
            return Number(0);
        const Number jobHours = hoursPerMonth * m_work(&Workload::averageGpus) * goodput() / m_job;
        // No more than one a second, which keeps a vanishing interval from giving infinity.
        return named(checkpointEgressName, jobHours / larger(interval(writeTime()), Number(1) / secondsPerHour) *
                                               m_work(&Workload::checkpointGb) *
                                               m_work(&Workload::checkpointEgressShare) / gbPerTb);
    }

    Number writeTime() const
    {
        const auto bySize = [&] {
            return m_work(&Workload::checkpointGb) / m_option(&Option::storageGbPerSecond) / secondsPerHour;
        };
        const auto typed = [&] { return m_work(&Workload::checkpointWriteMinutes) / minutesPerHour; };
        return named(writeTimeName, m_option->storageGbPerSecond
                                        ? whereAbove(m_work(&Workload::checkpointGb), 0, bySize, typed)
                                        : typed());
    }

    Number interval(const Number& write) const
    {
        const bool isBest = m_work->optimizeCheckpoints;
        const Number run = m_work(&Workload::runHours);
        const Number typed = m_work(&Workload::checkpointHours);
        return whereAbove(
            isBest ? m_rate : typed, 0,
            [&] { return named(intervalName, smaller(isBest ? dalyInterval(m_rate, write) : typed, run)); },
            [&]() -> auto& { return run; });
    }

    /// What goodput leaves, cut by cause, and the spares beside it.
    PerLoss<Number> lostShares() const requires(laneCount<Number> == 1)
    {
        const bool trains = m_work->kind == WorkloadKind::Training;
        PerLoss<Number> lost = trains && !m_option->isFaultTolerant() ? lostToRestarts() : lostToStalls();
        Number time = trains ? runTime() : stalled();
        if (!std::isfinite(valueOf(time))) {
            lost = {};
            lost[Loss::Redone] = 1;
        }
        // At the floor, the causes share what the floor leaves.
        if (valueOf(goodput()) <= goodputFloor)
            time = lost.sum() / (1 - goodputFloor);
        const Number spares = spareShareOf(m_option);
        for (const Loss loss : allLosses) {
            if (valueOf(lost[loss]) != 0)
                lost[loss] =
                    named(lostTimeName, lost[loss]) / time / (m_option->spareShare > 0 ? 1 + spares : Number(1));
        }
        lost[Loss::Spares] = spares / (1 + spares);
        return lost;
    }

private:
    static constexpr Name failureRateName{QT_TRANSLATE_NOOP("Text", "Failures an hour"), Unit::None};
    static constexpr Name stallName{QT_TRANSLATE_NOOP("Text", "Pause for each failure"), Unit::Hours};
    static constexpr Name downName{QT_TRANSLATE_NOOP("Text", "Downtime for each failure"), Unit::Hours};
    static constexpr Name writeTimeName{QT_TRANSLATE_NOOP("Text", "Time to write a checkpoint"), Unit::Hours};
    static constexpr Name intervalName{QT_TRANSLATE_NOOP("Text", "Work between checkpoints"), Unit::Hours};
    static constexpr Name stretchName{QT_TRANSLATE_NOOP("Text", "Time to reach a checkpoint, with reruns"),
                                      Unit::Hours};
    static constexpr Name lastStretchName{QT_TRANSLATE_NOOP("Text", "Time for the last stretch, with reruns"),
                                          Unit::Hours};
    static constexpr Name runTimeName{QT_TRANSLATE_NOOP("Text", "Time that a run takes"), Unit::Hours};
    static constexpr Name failuresName{QT_TRANSLATE_NOOP("Text", "Failures in a run"), Unit::None};
    static constexpr Name lostTimeName{QT_TRANSLATE_NOOP("Text", "Time lost to it"), Unit::Hours};
    static constexpr Name checkpointEgressName{QT_TRANSLATE_NOOP("Text", "Checkpoints sent out"),
                                               Unit::TerabytesPerMonth};
    static constexpr double negligibleRate = 1e-12;
    /// Keeps e^x finite.
    static constexpr double largestExponent = 600;

    static double valueOf(const Number& number) { return laneOf(number, 0); }
    Number hours(double Option::*minutes) const { return m_option(minutes) / minutesPerHour; }

    Number rate() const
    {
        const Number sum = (m_option->mtbfGpuHours ? m_job / m_option(&Option::mtbfGpuHours) : Number(0)) +
                           m_option(&Option::interruptionsPerDay) / hoursPerDay;
        return named(failureRateName,
                     whereAbove(
                         sum, negligibleRate, [&]() -> auto& { return sum; }, [&] { return sum * 0; }));
    }

    /// What a repair holds a job up by: all of it if the job restarts on a cold spare, and a part if it carries on.
    Number repairWait() const
    {
        const bool trains = m_work->kind == WorkloadKind::Training;
        if (trains && !m_option->isFaultTolerant())
            return m_option->recovery == Recovery::ColdSpare ? m_option(&Option::repairHours) : Number(0);
        const Number hit =
            trains && m_option->stalledGpus ? m_option(&Option::stalledGpus) : m_option(&Option::blastGpus);
        return m_option(&Option::repairHours) * smaller(Number(1), hit / m_job);
    }

    /// What failures cost work that carries on: a pause for all, and the repair for the GPUs that were hit.
    Number stalled() const
    {
        const Number stall =
            (m_option(&Option::detectMinutes) + m_option(&Option::failoverMinutes)) / minutesPerHour + repairWait();
        return 1 + m_rate * named(stallName, stall);
    }

    /// Gives a run's stretches between checkpoints to `each(name, hours)`, and adds up what it returns.
    template <typename OfStretch>
    Number overStretches(OfStretch each) const
    {
        const Number write = writeTime();
        const Number every = interval(write);
        // The last stretch needs no checkpoint.
        const Number checkpointed = m_work(&Workload::runHours) - every;
        return whereAbove(
                   checkpointed, 0, [&] { return checkpointed * (each(stretchName, every + write) / every); },
                   [] { return 0; }) +
               each(lastStretchName, every);
    }

    /// How often, on average, a stretch fails before it gets through.
    Number failuresIn(const Number& stretch) const
    {
        using std::expm1;
        const Number exponent = m_rate * stretch;
        return expm1(whereAbove(
            exponent, largestExponent, [] { return largestExponent; }, [&]() -> auto& { return exponent; }));
    }

    Number withRestarts() const
    {
        const Number down =
            named(downName, (m_option(&Option::detectMinutes) + m_option(&Option::restartMinutes)) / minutesPerHour +
                                repairWait());
        return overStretches([&](const Name& name, const Number& stretch) {
            return whereAbove(
                m_rate, 0, [&] { return named(name, (1 / m_rate + down) * failuresIn(stretch)); },
                [&]() -> auto& { return stretch; });
        });
    }

    Number runTime() const
    {
        const Number working = m_option->isFaultTolerant() ? m_work(&Workload::runHours) * stalled() *
                                                                 (1 + m_option(&Option::toleranceOverhead))
                                                           : withRestarts();
        return named(runTimeName, hours(&Option::restartMinutes) + working);
    }

    /// In one run.
    PerLoss<Number> lostToRestarts() const
    {
        const Number failures =
            named(failuresName, overStretches([&](const Name&, const Number& stretch) { return failuresIn(stretch); }));
        const Number write = writeTime();
        PerLoss<Number> lost;
        lost[Loss::Detection] = failures * hours(&Option::detectMinutes);
        lost[Loss::Repair] = failures * repairWait();
        lost[Loss::Restart] = (1 + failures) * hours(&Option::restartMinutes);
        if (valueOf(write) > 0)
            lost[Loss::Checkpoints] = (m_work(&Workload::runHours) / interval(write) - 1) * write;
        if (valueOf(m_rate) > 0)
            lost[Loss::Redone] =
                larger(Number(0), failures / m_rate - m_work(&Workload::runHours) - lost[Loss::Checkpoints]);
        return lost;
    }

    /// In one run or, for inference, for one useful hour.
    PerLoss<Number> lostToStalls() const
    {
        const bool trains = m_work->kind == WorkloadKind::Training;
        const Number failures =
            trains
                ? named(failuresName, m_rate * m_work(&Workload::runHours) * (1 + m_option(&Option::toleranceOverhead)))
                : m_rate;
        PerLoss<Number> lost;
        lost[Loss::Detection] = failures * hours(&Option::detectMinutes);
        lost[Loss::Repair] = failures * repairWait();
        lost[Loss::Restart] =
            failures * hours(&Option::failoverMinutes) + (trains ? hours(&Option::restartMinutes) : Number(0));
        if (trains)
            lost[Loss::Overhead] = m_work(&Workload::runHours) * m_option(&Option::toleranceOverhead);
        return lost;
    }

    const Reading<Number, Workload> m_work;
    const Reading<Number, Option> m_option;
    const Number m_job;
    const Number m_rate;
};

} // namespace rackoner
