#include "model/decision/option_result.h"

namespace rackoner {
namespace {

std::vector<int> otherHosts(const Placement& placement, const Plan& plan)
{
    const bool splits = static_cast<int>(placement.served().count()) < placement.forecast().workloadCount();
    std::vector<int> hosts;
    if (!placement.starts() || (!splits && largestShortfall(placement, plan) <= negligibleShortfall))
        return hosts;
    for (const Place place : {Place::Second, Place::Fallback}) {
        if (placement.uses(place))
            hosts.push_back(placement.optionAt(place));
    }
    return hosts;
}

} // namespace

std::vector<OptionResult> optionResults(const Forecast& forecast, const Ranking& ranking)
{
    const double usefulHours = forecast.presentUsefulGpuHours();
    const PlainTerms terms(forecast, ranking.today);
    std::vector<OptionResult> results(ranking.options.size());
    todayFirst(forecast, [&](int o) {
        OptionResult& result = results[o];
        static_cast<Appraisal&>(result) = ranking.options[o];
        const Placement placement(forecast, o);
        const Plan plan = Planner(placement).plan(result.signature);
        result.statement = statementOf(terms, placement, plan);
        result.move = placement.move();
        for (int w = 0; w < forecast.workloadCount(); ++w)
            result.goodput.push_back(forecast.goodput(o, w));
        result.costPerUsefulGpuHour = result.presentCost / usefulHours;
        for (const Workload& workload : forecast.scenario().workloads) {
            const std::optional<double> tokens = workload.tokensPerGpuSecond;
            result.costPerMillionTokens.push_back(
                tokens ? std::optional(perMillionTokens(result.costPerUsefulGpuHour, *tokens)) : std::nullopt);
        }
        const int first = std::min(placement.lead() + 1, forecast.horizon());
        for (const Place place : allPlaces)
            result.averageGpus +=
                placement.uses(place) ? placement.gpuHours(place, first, plan.share[first]) / hoursPerMonth : 0;
        result.ownShare = plan.share[first];
        result.sharesWorkWith = otherHosts(placement, plan);

        const OptionResult& today = results[forecast.today()];
        result.saving = today.presentCost - result.presentCost;
        result.payback = paybackOf(result.statement, today.statement);
        if (!plan.tranches.isEmpty()) {
            result.termEnd = plan.tranches.front().start + placement.option().termMonths;
            result.savingInTerm = savingUntil(*result.termEnd, result.statement, today.statement);
        }
    });
    return results;
}

std::optional<double> extraShare(double dearer, double cheaper)
{
    if (costsMore(cheaper, 0))
        return dearer / cheaper - 1;
    return costsMore(dearer, cheaper) ? std::nullopt : std::optional(0.0);
}

} // namespace rackoner
