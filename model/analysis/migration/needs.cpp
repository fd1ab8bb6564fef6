#include "model/analysis/migration/needs.h"

#include "model/costs/ledger/figures.h"
#include "model/ranking/search.h"

namespace rackoner {

MigrationNeeds needsOf(const Scenario& scenario, int option)
{
    const Forecast forecast(scenario);
    const Search search(forecast);
    const Figures after(forecast, option, search.planOf(option).decisions);
    MigrationNeeds needs{Figures(forecast, forecast.today(), search.stayingPut().decisions).engineers(),
                         after.engineers(), after.capacityGpus()};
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

} // namespace rackoner
