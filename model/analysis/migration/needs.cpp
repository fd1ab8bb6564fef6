#include "model/analysis/migration/needs.h"

#include "model/costs/ledger/figures.h"
#include "model/ranking/appraisal.h"

namespace rackoner {

MigrationNeeds needsOf(const Scenario& scenario, int option)
{
    const Forecast forecast(scenario);
    const Decisions staying = appraisalOf(forecast, forecast.today(), {}).decisions;
    const Figures after(forecast, option, appraisalOf(forecast, option, staying.today).decisions);
    MigrationNeeds needs{Figures(forecast, forecast.today(), staying).engineers(), after.engineers(),
                         after.capacityGpus()};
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

PlanningLead planningLead(const Scenario& scenario, int option, const MigrationNeeds& needs)
{
    const Option& there = scenario.options[option];
    const double moveStart =
        there.hasMigrationPlan ? timelineOf(scenario, option).overruns.from : there.leadMonths * weeksPerMonth;
    return {there.preparationWeeks,
            needs.hires() > 0 ? std::optional(there.hiringMonths * weeksPerMonth - moveStart) : std::nullopt};
}

} // namespace rackoner
