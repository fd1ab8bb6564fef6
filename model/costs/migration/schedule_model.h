#pragma once

#include "model/costs/numbers/reading.h"

namespace rackoner {

/// The share of its line rate that a reported slow transfer reached: 170 TB in 11 days, at 10 Gbps.
constexpr double slowLinkEfficiency = 0.14;

/// The calendar of the move to one option. A migration plan's is in weeks from signature.
template <Arithmetic Number>
class ScheduleModel {
public:
    /// `serves` is the work that moves. With none, it is all that the option serves.
    ScheduleModel(const Variants<Number>& variants, int option, WorkloadSet serves = {})
        : m_variants(variants), m_option(variants, option), m_serves(serves)
    {
    }

    /// Work of a kind that the option does not serve has no phase.
    bool has(Phase phase) const
    {
        const WorkloadKind kind = phase == Phase::Training ? WorkloadKind::Training : WorkloadKind::Inference;
        for (int w = 0; phase > Phase::Validation && w < countOf(m_variants.front()->workloads); ++w) {
            if (m_variants.front()->workloads[w].kind == kind && moves(w))
                return true;
        }
        return phase <= Phase::Validation;
    }

    Number weeksOf(Phase phase) const
    {
        return has(phase) ? withContingency(MigrationPlan::weeksOf(phase)) : Number(0);
    }

    Number delivery() const { return withContingency(&Option::deliveryWeeks); }

    Number validationStart() const
    {
        return exceeds(m_option(&Option::deliveryWeeks), 0)
                   ? named(validationStartName, larger(weeksOf(Phase::Discovery), delivery()))
                   : weeksOf(Phase::Discovery);
    }

    /// From here on, the option is billed in full.
    Number moveStart() const { return named(moveStartName, validationStart() + weeksOf(Phase::Validation)); }

    Number overruns() const
    {
        const Number slowness = m_option->slowTransfer
                                    ? named(slowTransferDelayName,
                                            (transferDays() - daysAt(m_option(&Option::linkEfficiency))) / daysPerWeek)
                                    : Number(0);
        return named(overrunsName,
                     m_option(&Option::fabricOverrunWeeks) + m_option(&Option::thermalOverrunWeeks) + slowness);
    }

    Number cutover() const { return named(cutoverName, moveStart() + moving()); }

    /// This and the overlap are as typed, or as the plan gives them.
    Number leadMonths() const
    {
        return m_option->hasMigrationPlan ? named(leadName, roundUp(moveStart() / weeksPerMonth))
                                          : m_option(&Option::leadMonths);
    }

    Number overlapMonths() const
    {
        return m_option->hasMigrationPlan
                   ? named(overlapName, (moving() + m_option(&Option::standbyWeeks)) / weeksPerMonth)
                   : m_option(&Option::overlapMonths);
    }

    Number transferTb() const
    {
        if (m_option->transferTb)
            return m_option(&Option::transferTb);
        Number sum(0);
        for (int w = 0; w < countOf(m_variants.front()->workloads); ++w) {
            if (const Reading<Number, Workload> work(m_variants, w); moves(w))
                sum = sum + work(&Workload::storageTb);
        }
        return named(dataToMoveName, sum);
    }

    /// On average today, without campaigns.
    Number movingGpus() const
    {
        Number sum(0);
        for (int w = 0; w < countOf(m_variants.front()->workloads); ++w) {
            if (const Reading<Number, Workload> work(m_variants, w); moves(w) && !work->isCampaign())
                sum = sum + work(&Workload::averageGpus);
        }
        return named({QT_TRANSLATE_NOOP("Text", "GPUs of the work that moves"), Unit::Gpus, Name::Quantity}, sum);
    }

    Number transferDays() const
    {
        return daysAt(m_option->slowTransfer ? smaller(Number(slowLinkEfficiency), m_option(&Option::linkEfficiency))
                                             : m_option(&Option::linkEfficiency));
    }

    Number hotDays() const { return transferDays() * m_option(&Option::hotShare); }

private:
    static constexpr Name dataToMoveName{QT_TRANSLATE_NOOP("Text", "All stored data"), Unit::Terabytes};
    static constexpr Name transferDaysName{
        QT_TRANSLATE_NOOP("Text", "Time for the transfer"), Unit::Days, Name::Working,
        QT_TRANSLATE_NOOP("Text", "A TB is 8,000 gigabits, and a day 86,400 seconds")};
    static constexpr Name slowTransferDelayName{QT_TRANSLATE_NOOP("Text", "Delay from a slow transfer"), Unit::Weeks};
    static constexpr Name overrunsName{QT_TRANSLATE_NOOP("Text", "Overruns"), Unit::Weeks};
    static constexpr Name validationStartName{QT_TRANSLATE_NOOP("Text", "Until validation starts"), Unit::Weeks};
    static constexpr Name moveStartName{QT_TRANSLATE_NOOP("Text", "Until work can move"), Unit::Weeks};
    static constexpr Name cutoverName{QT_TRANSLATE_NOOP("Text", "From signature to the cutover"), Unit::Weeks};
    static constexpr Name leadName{
        QT_TRANSLATE_NOOP("Text", "Lead time, by the plan"), Unit::Months, Name::Working,
        QT_TRANSLATE_NOOP("Text", "A month has 4.35 weeks, and capacity is billed by whole months")};
    static constexpr Name overlapName{QT_TRANSLATE_NOOP("Text", "Overlap, by the plan"), Unit::Months, Name::Working,
                                      QT_TRANSLATE_NOOP("Text", "A month has 4.35 weeks")};

    bool moves(int w) const
    {
        return m_serves.any() ? m_serves[w] : m_option->servesWorkload(m_variants.front()->workloads[w]);
    }

    Number withContingency(double MigrationPlan::*weeks) const
    {
        return m_option(weeks) * (1 + m_option(&Option::contingency));
    }
    Number moving() const { return overruns() + weeksOf(Phase::Training) + weeksOf(Phase::Inference); }

    Number daysAt(const Number& efficiency) const
    {
        constexpr double gigabitsPerTb = 8 * gbPerTb;
        return named(transferDaysName, transferTb() * gigabitsPerTb / (m_option(&Option::linkGbps) * efficiency) /
                                           (secondsPerHour * hoursPerDay));
    }

    Variants<Number> m_variants;
    Reading<Number, Option> m_option;
    WorkloadSet m_serves;
};

} // namespace rackoner
