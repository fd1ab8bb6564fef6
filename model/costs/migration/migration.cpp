#include "model/costs/migration/migration.h"

#include "model/costs/migration/schedule_model.h"

namespace rackoner {

Migration moveTo(const Scenario& scenario, int option, int signedAt, WorkloadSet serves, double overrun)
{
    const ScheduleModel<double> schedule({&scenario}, option, serves);
    const double lead = schedule.leadMonths();
    return {signedAt, static_cast<int>(overrun == 1 ? lead : roundUp(lead * overrun)), schedule.overlapMonths()};
}

double hiresFor(double engineersBefore, double engineersAfter)
{
    // A quarter of an engineer's work, or a tenth of the team's if that is more.
    const double absorbed = std::max(0.25, engineersBefore / 10);
    return std::max(0.0, roundUp(engineersAfter - engineersBefore - absorbed));
}

PlanningLead planningLead(const Scenario& scenario, int option, bool hires)
{
    const Option& there = scenario.options[option];
    if (!hires)
        return {there.preparationWeeks, std::nullopt};
    const double moveStart = there.hasMigrationPlan ? ScheduleModel<double>({&scenario}, option).moveStart()
                                                    : there.leadMonths * weeksPerMonth;
    return {there.preparationWeeks, there.hiringMonths * weeksPerMonth - moveStart};
}

Timeline timelineOf(const Scenario& scenario, int option)
{
    const ScheduleModel<double> plan({&scenario}, option);
    const double validation = plan.validationStart();
    Timeline timeline;
    timeline.delivery = {0, plan.delivery()};
    timeline.overruns = {plan.moveStart(), plan.moveStart() + plan.overruns()};
    const std::array starts{0.0, validation, timeline.overruns.to,
                            timeline.overruns.to + plan.weeksOf(Phase::Training)};
    for (const Phase phase : allPhases) {
        if (const auto i = static_cast<size_t>(phase); plan.has(phase))
            timeline.phases[i] = {starts[i], starts[i] + plan.weeksOf(phase)};
    }
    timeline.standby = {plan.cutover(), plan.cutover() + scenario.options[option].standbyWeeks};
    timeline.hotData = {validation, validation + plan.hotDays() / daysPerWeek};
    timeline.allData = {validation, validation + plan.transferDays() / daysPerWeek};
    timeline.transferTb = plan.transferTb();
    return timeline;
}

} // namespace rackoner
