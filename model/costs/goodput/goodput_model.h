#pragma once

#include "model/costs/goodput/goodput.h"

#include <algorithm>
#include <cmath>

namespace rackoner {

/// A step on the way to goodput that has a name of its own.
enum class GoodputTerm {
    JobGpus,
    FailureRate,
    Stall,
    Down,
    WriteTime,
    Interval,
    Stretch,
    LastStretch,
    RunTime,
    Failures,
    LostTime,
    CheckpointEgress
};

/// One workload on one option. Like Pricing, it reads every number through `Terms`. All times are in hours.
template <typename Terms>
class GoodputModel {
public:
    using Number = typename Terms::Number;

    GoodputModel(const Terms& terms, const Workload& workload, const Option& option)
        : m_terms(terms), m_work(workload), m_option(option), m_job(jobGpus(terms, workload)), m_rate(rate())
    {
    }

    static Number jobGpus(const Terms& terms, const Workload& work)
    {
        using std::max;
        using std::min;
        const Number peak = terms.input(work.averageGpus) / terms.input(work.utilization);
        return terms.named(GoodputTerm::JobGpus, min(terms.input(work.jobGpus), max(Number(1), peak)));
    }

    /// Daly (2006).
    static Number dalyInterval(const Number& rate, const Number& write)
    {
        using std::max;
        using std::sqrt;
        const Number mean = 1 / rate;
        const Number x = write / (2 * mean);
        return max(Terms::valueOf(x) >= 1 ? mean : sqrt(2 * write * mean) * (1 + sqrt(x) / 3 + x / 9) - write,
                   Number(1) / minutesPerHour);
    }

    const Number& failuresPerHour() const { return m_rate; }

    Number goodput() const
    {
        using std::max;
        using std::min;
        const Number share = m_work.kind == WorkloadKind::Training ? in(m_work.runHours) / runTime() : 1 / stalled();
        // The bounds are left out of the formula unless they bite.
        const double value = Terms::valueOf(share);
        return value < goodputFloor ? max(Number(goodputFloor), share) : value > 1 ? min(Number(1), share) : share;
    }

    Number checkpointEgressTb() const
    {
        using std::max;
        if (m_work.checkpointGb * m_work.checkpointEgressShare == 0 || m_work.kind != WorkloadKind::Training)
            return Number(0);
        const Number jobHours = hoursPerMonth * in(m_work.averageGpus) * goodput() / m_job;
        // No more than one a second, which keeps a vanishing interval from giving infinity.
        return m_terms.named(GoodputTerm::CheckpointEgress,
                             jobHours / max(interval(writeTime()), Number(1) / secondsPerHour) *
                                 in(m_work.checkpointGb) * in(m_work.checkpointEgressShare) / gbPerTb);
    }

    Number writeTime() const
    {
        return m_terms.named(GoodputTerm::WriteTime,
                             m_option.storageGbPerSecond && m_work.checkpointGb > 0
                                 ? in(m_work.checkpointGb) / in(*m_option.storageGbPerSecond) / secondsPerHour
                                 : in(m_work.checkpointWriteMinutes) / minutesPerHour);
    }

    Number interval(const Number& write) const
    {
        using std::min;
        if (m_work.optimizeCheckpoints ? !fails() : m_work.checkpointHours == 0)
            return in(m_work.runHours);
        return m_terms.named(GoodputTerm::Interval,
                             min(m_work.optimizeCheckpoints ? dalyInterval(m_rate, write) : in(m_work.checkpointHours),
                                 in(m_work.runHours)));
    }

    /// What goodput leaves, cut by cause, and the spares beside it.
    PerLoss<Number> lostShares() const
    {
        const bool trains = m_work.kind == WorkloadKind::Training;
        PerLoss<Number> lost = trains && !m_option.isFaultTolerant() ? lostToRestarts() : lostToStalls();
        Number time = trains ? runTime() : stalled();
        if (!std::isfinite(Terms::valueOf(time))) {
            lost = {};
            lost[Loss::Redone] = 1;
        }
        // At the floor, the causes share what the floor leaves.
        if (Terms::valueOf(goodput()) <= goodputFloor)
            time = lost.sum() / (1 - goodputFloor);
        const Number spares = in(m_option.spareShare);
        for (const Loss loss : allLosses) {
            if (Terms::valueOf(lost[loss]) != 0)
                lost[loss] = m_terms.named(GoodputTerm::LostTime, lost[loss]) / time /
                             (m_option.spareShare > 0 ? 1 + spares : Number(1));
        }
        lost[Loss::Spares] = spares / (1 + spares);
        return lost;
    }

private:
    static constexpr double negligibleRate = 1e-12;
    /// Keeps e^x finite.
    static constexpr double largestExponent = 600;

    Number in(const double& member) const { return m_terms.input(member); }
    Number hours(const double& minutes) const { return in(minutes) / minutesPerHour; }
    bool fails() const { return Terms::valueOf(m_rate) > 0; }

    Number rate() const
    {
        const Number sum = (m_option.mtbfGpuHours ? m_job / in(*m_option.mtbfGpuHours) : Number(0)) +
                           in(m_option.interruptionsPerDay) / hoursPerDay;
        return m_terms.named(GoodputTerm::FailureRate, Terms::valueOf(sum) < negligibleRate ? sum * 0 : sum);
    }

    /// What a repair holds a job up by: all of it if the job restarts on a cold spare, and a part if it carries on.
    Number repairWait() const
    {
        using std::min;
        const bool trains = m_work.kind == WorkloadKind::Training;
        if (trains && !m_option.isFaultTolerant())
            return m_option.recovery == Recovery::ColdSpare ? in(m_option.repairHours) : Number(0);
        const Number hit = in(trains && m_option.stalledGpus ? *m_option.stalledGpus : m_option.blastGpus);
        return in(m_option.repairHours) * min(Number(1), hit / m_job);
    }

    /// What failures cost work that carries on: a pause for all, and the repair for the GPUs that were hit.
    Number stalled() const
    {
        const Number stall =
            (in(m_option.detectMinutes) + in(m_option.failoverMinutes)) / minutesPerHour + repairWait();
        return 1 + m_rate * m_terms.named(GoodputTerm::Stall, stall);
    }

    /// Gives a run's stretches between checkpoints to `each(term, hours)`, and adds up what it returns.
    template <typename OfStretch>
    Number overStretches(OfStretch each) const
    {
        const Number write = writeTime();
        const Number every = interval(write);
        // The last stretch needs no checkpoint.
        const Number checkpointed = in(m_work.runHours) - every;
        return (Terms::valueOf(checkpointed) > 0 ? checkpointed * (each(GoodputTerm::Stretch, every + write) / every)
                                                 : Number(0)) +
               each(GoodputTerm::LastStretch, every);
    }

    /// How often, on average, a stretch fails before it gets through.
    Number failuresIn(const Number& stretch) const
    {
        using std::expm1;
        const Number exponent = m_rate * stretch;
        return expm1(Terms::valueOf(exponent) > largestExponent ? Number(largestExponent) : exponent);
    }

    Number withRestarts() const
    {
        const Number down =
            m_terms.named(GoodputTerm::Down,
                          (in(m_option.detectMinutes) + in(m_option.restartMinutes)) / minutesPerHour + repairWait());
        return overStretches([&](GoodputTerm term, const Number& stretch) {
            return fails() ? m_terms.named(term, (1 / m_rate + down) * failuresIn(stretch)) : stretch;
        });
    }

    Number runTime() const
    {
        const Number working = m_option.isFaultTolerant()
                                   ? in(m_work.runHours) * stalled() * (1 + in(m_option.toleranceOverhead))
                                   : withRestarts();
        return m_terms.named(GoodputTerm::RunTime, hours(m_option.restartMinutes) + working);
    }

    /// In one run.
    PerLoss<Number> lostToRestarts() const
    {
        using std::max;
        const Number failures =
            m_terms.named(GoodputTerm::Failures,
                          overStretches([&](GoodputTerm, const Number& stretch) { return failuresIn(stretch); }));
        const Number write = writeTime();
        PerLoss<Number> lost;
        lost[Loss::Detection] = failures * hours(m_option.detectMinutes);
        lost[Loss::Repair] = failures * repairWait();
        lost[Loss::Restart] = (1 + failures) * hours(m_option.restartMinutes);
        if (Terms::valueOf(write) > 0)
            lost[Loss::Checkpoints] = (in(m_work.runHours) / interval(write) - 1) * write;
        if (fails())
            lost[Loss::Redone] = max(Number(0), failures / m_rate - in(m_work.runHours) - lost[Loss::Checkpoints]);
        return lost;
    }

    /// In one run or, for inference, for one useful hour.
    PerLoss<Number> lostToStalls() const
    {
        const bool trains = m_work.kind == WorkloadKind::Training;
        const Number failures = trains ? m_terms.named(GoodputTerm::Failures, m_rate * in(m_work.runHours) *
                                                                                  (1 + in(m_option.toleranceOverhead)))
                                       : m_rate;
        PerLoss<Number> lost;
        lost[Loss::Detection] = failures * hours(m_option.detectMinutes);
        lost[Loss::Repair] = failures * repairWait();
        lost[Loss::Restart] =
            failures * hours(m_option.failoverMinutes) + (trains ? hours(m_option.restartMinutes) : Number(0));
        if (trains)
            lost[Loss::Overhead] = in(m_work.runHours) * in(m_option.toleranceOverhead);
        return lost;
    }

    const Terms& m_terms;
    const Workload& m_work;
    const Option& m_option;
    const Number m_job;
    const Number m_rate;
};

} // namespace rackoner
