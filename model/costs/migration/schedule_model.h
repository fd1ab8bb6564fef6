#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

/// A step on the way to a migration plan's lead and overlap that has a name of its own.
enum class ScheduleTerm { DataToMove, TransferDays, SlowTransferDelay, Overruns, ValidationStart, MoveStart, Cutover };

/// The share of its line rate that a reported slow transfer reached: 170 TB in 11 days, at 10 Gbps.
constexpr double slowLinkEfficiency = 0.14;

/// The calendar of one option's migration plan, in weeks from signature. Like Pricing, it reads every number through
/// `Terms`.
template <typename Terms>
class ScheduleModel {
public:
    using Number = typename Terms::Number;

    ScheduleModel(const Terms& terms, const Scenario& scenario, int option)
        : m_terms(terms), m_scenario(scenario), m_index(option), m_option(scenario.options[option])
    {
    }

    /// Work of a kind that the option does not serve has no phase.
    bool has(Phase phase) const
    {
        return phase <= Phase::Validation ||
               m_scenario.serves(m_index, phase == Phase::Training ? WorkloadKind::Training : WorkloadKind::Inference);
    }

    Number weeksOf(Phase phase) const
    {
        return has(phase) ? withContingency(m_option.*MigrationPlan::weeksOf(phase)) : Number(0);
    }

    Number delivery() const { return withContingency(m_option.deliveryWeeks); }

    Number validationStart() const
    {
        using std::max;
        return m_option.deliveryWeeks > 0
                   ? m_terms.named(ScheduleTerm::ValidationStart, max(weeksOf(Phase::Discovery), delivery()))
                   : weeksOf(Phase::Discovery);
    }

    /// From here on, the option is billed in full.
    Number moveStart() const
    {
        return m_terms.named(ScheduleTerm::MoveStart, validationStart() + weeksOf(Phase::Validation));
    }

    Number overruns() const
    {
        const Number slowness =
            m_option.slowTransfer ? m_terms.named(ScheduleTerm::SlowTransferDelay,
                                                  (transferDays() - daysAt(in(m_option.linkEfficiency))) / daysPerWeek)
                                  : Number(0);
        return m_terms.named(ScheduleTerm::Overruns,
                             in(m_option.fabricOverrunWeeks) + in(m_option.thermalOverrunWeeks) + slowness);
    }

    Number cutover() const { return m_terms.named(ScheduleTerm::Cutover, moveStart() + moving()); }

    /// Capacity is billed by whole months.
    Number leadMonths() const { return roundUp(moveStart() / weeksPerMonth); }
    Number overlapMonths() const { return (moving() + in(m_option.standbyWeeks)) / weeksPerMonth; }

    Number transferTb() const
    {
        if (m_option.transferTb)
            return in(*m_option.transferTb);
        Number sum(0);
        for (const Workload& work : m_scenario.workloads) {
            if (m_option.servesWorkload(work))
                sum = sum + in(work.storageTb);
        }
        return m_terms.named(ScheduleTerm::DataToMove, sum);
    }

    Number transferDays() const
    {
        using std::min;
        return daysAt(m_option.slowTransfer ? min(Number(slowLinkEfficiency), in(m_option.linkEfficiency))
                                            : in(m_option.linkEfficiency));
    }

    Number hotDays() const { return transferDays() * in(m_option.hotShare); }

private:
    Number in(const double& member) const { return m_terms.input(member); }
    Number withContingency(const double& weeks) const { return in(weeks) * (1 + in(m_option.contingency)); }
    Number moving() const { return overruns() + weeksOf(Phase::Training) + weeksOf(Phase::Inference); }

    Number daysAt(const Number& efficiency) const
    {
        constexpr double gigabitsPerTb = 8 * gbPerTb;
        return m_terms.named(ScheduleTerm::TransferDays, transferTb() * gigabitsPerTb /
                                                             (in(m_option.linkGbps) * efficiency) /
                                                             (secondsPerHour * hoursPerDay));
    }

    const Terms& m_terms;
    const Scenario& m_scenario;
    int m_index;
    const Option& m_option;
};

} // namespace rackoner
