#pragma once

#include "model/costs/goodput.h"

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

private:
    static constexpr double secondsPerHour = 3600;
    static constexpr double negligibleRate = 1e-12;
    /// Keeps e^x finite.
    static constexpr double largestExponent = 600;

    Number in(const double& member) const { return m_terms.input(member); }
    bool fails() const { return Terms::valueOf(m_rate) > 0; }

    Number rate() const
    {
        const Number sum = (m_option.mtbfGpuHours ? m_job / in(*m_option.mtbfGpuHours) : Number(0)) +
                           in(m_option.interruptionsPerDay) / hoursPerDay;
        return m_terms.named(GoodputTerm::FailureRate, Terms::valueOf(sum) < negligibleRate ? sum * 0 : sum);
    }

    /// What failures cost work that carries on: a pause for all, and the repair for the GPUs that were hit.
    Number stalled() const
    {
        using std::min;
        const Number stall = (in(m_option.detectMinutes) + in(m_option.failoverMinutes)) / minutesPerHour +
                             in(m_option.repairHours) * min(Number(1), in(m_option.blastGpus) / m_job);
        return 1 + m_rate * m_terms.named(GoodputTerm::Stall, stall);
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

    Number withRestarts() const
    {
        using std::expm1;
        const Number down = m_terms.named(
            GoodputTerm::Down, (in(m_option.detectMinutes) + in(m_option.restartMinutes)) / minutesPerHour +
                                   (m_option.recovery == Recovery::ColdSpare ? in(m_option.repairHours) : Number(0)));
        const auto toGetThrough = [&](GoodputTerm term, const Number& hours) {
            if (!fails())
                return hours;
            const Number exponent = m_rate * hours;
            return m_terms.named(term, (1 / m_rate + down) * expm1(Terms::valueOf(exponent) > largestExponent
                                                                       ? Number(largestExponent)
                                                                       : exponent));
        };
        const Number write = writeTime();
        const Number every = interval(write);
        // The last stretch needs no checkpoint.
        const Number checkpointed = in(m_work.runHours) - every;
        return (Terms::valueOf(checkpointed) > 0
                    ? checkpointed * (toGetThrough(GoodputTerm::Stretch, every + write) / every)
                    : Number(0)) +
               toGetThrough(GoodputTerm::LastStretch, every);
    }

    Number runTime() const
    {
        const Number working = m_option.recovery == Recovery::FaultTolerant
                                   ? in(m_work.runHours) * stalled() * (1 + in(m_option.toleranceOverhead))
                                   : withRestarts();
        return m_terms.named(GoodputTerm::RunTime, in(m_option.restartMinutes) / minutesPerHour + working);
    }

    const Terms& m_terms;
    const Workload& m_work;
    const Option& m_option;
    const Number m_job;
    const Number m_rate;
};

} // namespace rackoner
