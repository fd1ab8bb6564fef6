#include "model/analysis/reliability/spare_pool.h"

#include "model/ranking/search.h"

namespace rackoner {
namespace {

/// Sized without spares, so that taking the suggestion does not move it.
double workingGpusOf(Scenario scenario, int index)
{
    if (scenario.options.at(index).isElastic()) {
        const Forecast forecast(scenario);
        std::vector<double> averages(forecast.workloadCount());
        for (int w = 0; w < forecast.workloadCount(); ++w) {
            if (forecast.market()[index].serves[w])
                averages[w] = forecast.work(w)->averageGpus / forecast.speed(index, w);
        }
        return forecast.curve().gpusAt(averages, 1) / (1 + forecast.option(index).spareShare);
    }
    const bool isCountedIn = scenario.runsOn(scenario.largestWorkload()) == index;
    Option& option = scenario.options[index];
    if (option.capacityGpus)
        return *option.capacityGpus;
    const double todaysSpares = isCountedIn ? option.spareShare : 0;
    option.spareShare = 0;
    option.signatureMonth = 0;
    option.leadMonths = 0;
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
