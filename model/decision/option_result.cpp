#include "model/decision/option_result.h"

namespace rackoner {
namespace {

std::vector<int> otherHosts(const Placement& placement, const Plan& plan)
{
    const bool splits = static_cast<int>(placement.served().count()) < placement.basis().workloadCount();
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

std::vector<OptionResult> optionResults(const Basis& basis, const Ranking& ranking)
{
    const double usefulHours = basis.presentUsefulGpuHours();
    const PlainTerms terms(basis, ranking.today);
    std::vector<OptionResult> results(ranking.options.size());
    todayFirst(basis, [&](int o) {
        OptionResult& result = results[o];
        static_cast<Standing&>(result) = ranking.options[o];
        const Placement placement(basis, o);
        const Plan plan = Planner(placement).plan(result.signature);
        result.statement = statementOf(terms, placement, plan);
        result.move = placement.move();
        for (int w = 0; w < basis.workloadCount(); ++w)
            result.goodput.push_back(basis.goodput(o, w));
        result.costPerUsefulGpuHour = result.presentCost / usefulHours;
        for (const Workload& workload : basis.scenario().workloads) {
            const std::optional<double> tokens = workload.tokensPerGpuSecond;
            result.costPerMillionTokens.push_back(
                tokens ? std::optional(perMillionTokens(result.costPerUsefulGpuHour, *tokens)) : std::nullopt);
        }
        const int first = std::min(placement.lead() + 1, basis.horizon());
        for (const Place place : allPlaces)
            result.averageGpus +=
                placement.uses(place) ? placement.gpuHours(place, first, plan.share[first]) / hoursPerMonth : 0;
        result.ownShare = plan.share[first];
        result.sharesWorkWith = otherHosts(placement, plan);

        const OptionResult& today = results[basis.today()];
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
