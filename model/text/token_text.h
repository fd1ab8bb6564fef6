#pragma once

#include "model/analysis/tokens/token_costs.h"
#include "model/catalog/throughputs.h"

namespace rackoner {

QString sameModelCaveat();
/// What a million tokens cost now, and from where on own GPUs are cheaper.
QString tokenCostFinding(const Scenario& scenario, const TokenCosts& costs);
QString tokenCostKey();
QString hostingLabel(Hosting hosting);
/// With the speed for each user, and the size of a request.
QString throughputText(const Throughput& throughput);

} // namespace rackoner
