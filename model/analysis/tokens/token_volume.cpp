#include "model/analysis/tokens/token_volume.h"

#include "model/costs/goodput/goodput.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/tokens.h"

namespace rackoner {

namespace {

void scaleToTokens(Scenario& scenario, int workload, double tokens)
{
    // Goodput changes a little with the size of a job.
    for (int round = 0; round < 3; ++round)
        scaleWorkload(scenario.workloads[workload], tokens / monthlyTokens(scenario, workload));
}

} // namespace

double monthlyTokensOfGpu(const Scenario& scenario, int workload)
{
    const Workload& work = scenario.workloads[workload];
    const Option& counted = scenario.options[scenario.runsOn(workload)];
    return tokensIn(speedWithSpares(hoursPerMonth * goodput(work, counted), counted.spareShare),
                    work.tokensPerGpuSecond.value_or(0));
}

double monthlyTokens(const Scenario& scenario, int workload)
{
    return scenario.workloads[workload].averageGpus * monthlyTokensOfGpu(scenario, workload);
}

void setMonthlyTokens(Scenario& scenario, int workload, double tokens)
{
    scaleToTokens(scenario, workload, tokens);
    InputRef{&inputOf<&Workload::averageGpus>(), workload}.setSource(
        scenario,
        Source{Origin::Entered, QLatin1String(fromMonthlyTokens), QDate::currentDate().toString(Qt::ISODate)});
}

void setThroughput(Scenario& scenario, int workload, std::optional<double> tokensPerGpuSecond)
{
    const InputRef gpus{&inputOf<&Workload::averageGpus>(), workload};
    const bool wereTyped = gpus.source(scenario).value_or(Source()).text == QLatin1String(fromMonthlyTokens);
    const double tokens = wereTyped || scenario.apiInUseFor(workload) ? monthlyTokens(scenario, workload) : 0;
    scenario.workloads[workload].tokensPerGpuSecond = tokensPerGpuSecond;
    if (tokens > 0 && tokensPerGpuSecond)
        scaleToTokens(scenario, workload, tokens);
}

} // namespace rackoner
