#include "model/analysis/reliability/spare_pool.h"

#include "model/ranking/appraisal.h"

namespace rackoner {
namespace {

/// Sized without spares, so that taking the suggestion does not move it.
double workingGpusOf(Scenario scenario, int index)
{
    const Option today = scenario.options.at(scenario.todayIndex());
    Option& option = scenario.options[index];
    if (option.isElastic())
        return scenario.peakGpus() / option.speed * speedWithSpares(today.speed, today.spareShare);
    if (option.capacityGpus)
        return *option.capacityGpus;
    const double todaysSpares = option.id == today.id ? today.spareShare : 0;
    option.spareShare = 0;
    option.signatureMonth = option.leadMonths = 0;
    option.hasMigrationPlan = false;
    return appraisalIn(scenario, index).capacityGpus / (1 + todaysSpares);
}

} // namespace

double sparesFor(double underRepair)
{
    if (underRepair <= 0)
        return 0;
    // From here on e^−mean underflows, and the normal curve is as good.
    constexpr double largeMean = 700;
    constexpr double normalQuantile = 2.326;
    if (underRepair > largeMean)
        return std::ceil(underRepair + normalQuantile * std::sqrt(underRepair)) + 1;
    double chance = std::exp(-underRepair);
    double covered = chance;
    int spares = 1;
    for (; covered < 1 - acceptedSpareRisk; ++spares) {
        chance *= underRepair / spares;
        covered += chance;
    }
    return spares;
}

SparePool suggestedSpares(const Scenario& scenario, int option)
{
    const Option& there = scenario.options[option];
    SparePool pool{workingGpusOf(scenario, option)};
    pool.underRepair = there.mtbfGpuHours ? pool.workingGpus / *there.mtbfGpuHours * there.repairHours : 0;
    pool.gpus = std::min(sparesFor(pool.underRepair) * std::max(1.0, there.blastGpus), pool.workingGpus);
    pool.share = pool.gpus > 0 ? pool.gpus / pool.workingGpus : 0;
    return pool;
}

} // namespace rackoner
