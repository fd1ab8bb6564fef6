#include "model/analysis/move_needs.h"

#include "model/costs/statement.h"
#include "model/ranking/standing.h"

namespace rackoner {

MoveNeeds needsOf(const Scenario& scenario, int option)
{
    const Basis basis(scenario);
    TodayCosts today;
    MoveNeeds needs;
    for (const int o : {basis.today(), option}) {
        const Standing standing = standingOf(basis, o, today);
        const Placement placement(basis, o);
        const Statement statement = statementOf({basis, today}, placement, Planner(placement).plan(standing.signature));
        needs = {needs.engineersAfter, statement.firstMonth.engineers, standing.capacityGpus};
        if (o == option && o == basis.today()) {
            needs.engineersBefore = needs.engineersAfter;
            break;
        }
    }
    Option there = scenario.options[option];
    if (there.isOwned()) {
        needs.serverKw = needs.gpus / there.gpusPerNode * there.nodeKw;
        needs.facilityKw = needs.serverKw * there.pue;
    } else {
        there.fabricSwitchPorts = Option().fabricSwitchPorts;
        there.fabricPortPrice = there.fabricCablePrice = 0;
    }
    if (there.isBareMetal())
        needs.fabric = estimateFabric(there, needs.gpus);
    return needs;
}

PlanningLead planningLead(const Scenario& scenario, int option, const MoveNeeds& needs)
{
    const Option& there = scenario.options[option];
    const double moveStart =
        there.hasPlan ? timelineOf(scenario, option).overruns.from : there.leadMonths * weeksPerMonth;
    return {there.preparationWeeks,
            needs.hires() > 0 ? std::optional(there.hiringMonths * weeksPerMonth - moveStart) : std::nullopt};
}

} // namespace rackoner
