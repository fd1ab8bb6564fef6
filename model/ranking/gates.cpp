#include "model/ranking/gates.h"

#include "model/costs/goodput/goodput.h"

#include <algorithm>

namespace rackoner {
namespace {

void addOnce(std::vector<Exclusion>& found, const Exclusion& exclusion)
{
    if (std::ranges::find(found, exclusion.gate, &Exclusion::gate) == found.end())
        found.push_back(exclusion);
}

bool isAllowedRegion(const QStringList& regions, const QString& region)
{
    return regions.isEmpty() || std::ranges::any_of(regions, [&](const QString& allowed) {
               return QStringView(allowed).trimmed().compare(QStringView(region).trimmed(), Qt::CaseInsensitive) == 0;
           });
}

void testHost(const Forecast& forecast, int host, int w, std::vector<Exclusion>& found)
{
    const Scenario& scenario = forecast.scenario();
    const Option& option = forecast.option(host);
    const Workload& workload = scenario.workloads[w];
    const auto fail = [&](Gate gate, double actual = 0, double limit = 0) {
        addOnce(found, {gate, actual, limit, host, w});
    };

    if (option.meets < scenario.requiredBy(workload))
        fail(Gate::Compliance);
    if (!isAllowedRegion(scenario.requirements.regions, option.region))
        fail(Gate::Residency);
    if (workload.maxLatencyMs && option.latencyMs > *workload.maxLatencyMs)
        fail(Gate::Latency, option.latencyMs, *workload.maxLatencyMs);
    if (option.kind == OptionKind::Spot && !workload.preemptible)
        fail(Gate::Preemption);
    const double freeShare =
        option.isFaultTolerant() && workload.kind == WorkloadKind::Training ? 1 - option.toleranceMemoryShare : 1;
    if (option.gpuMemoryGb && *option.gpuMemoryGb * freeShare < workload.minGpuMemoryGb - countTolerance)
        fail(Gate::Hardware, *option.gpuMemoryGb * freeShare, workload.minGpuMemoryGb);
    if (option.maxJobGpus && *option.maxJobGpus < jobGpus(workload) - countTolerance)
        addOnce(found, {Gate::Hardware, *option.maxJobGpus, jobGpus(workload), host, w, true});
    if (forecast.goodput(host, w) <= goodputFloor)
        fail(Gate::Goodput);
}

void testHosts(const Placement& placement, std::vector<Exclusion>& found)
{
    const Forecast& forecast = placement.forecast();
    const bool spills = placement.option().isHybrid() || forecast.availability(placement.index()) < 1;
    for (const Place place : allPlaces) {
        for (int w = 0; placement.uses(place) && w < forecast.workloadCount(); ++w) {
            const bool served = placement.served()[w];
            if (place == Place::Own ? served : !served || spills)
                testHost(forecast, placement.optionAt(place), w, found);
        }
    }
}

} // namespace

std::span<const Choice> choicesOf(Gate)
{
    static constexpr std::array choices{
        Choice{"compliance", QT_TRANSLATE_NOOP("Text", "Compliance")},
        Choice{"residency", QT_TRANSLATE_NOOP("Text", "Residency")},
        Choice{"latency", QT_TRANSLATE_NOOP("Text", "Latency")},
        Choice{"preemption", QT_TRANSLATE_NOOP("Text", "Interruptions")},
        Choice{"hardware", QT_TRANSLATE_NOOP("Text", "Hardware")},
        Choice{"goodput", QT_TRANSLATE_NOOP("Text", "Goodput")},
        Choice{"staff", QT_TRANSLATE_NOOP("Text", "Staff")},
        Choice{"upfront", QT_TRANSLATE_NOOP("Text", "Up front")},
        Choice{"term", QT_TRANSLATE_NOOP("Text", "Term")},
        Choice{"budget", QT_TRANSLATE_NOOP("Text", "Budget")},
        Choice{"ruled_out", QT_TRANSLATE_NOOP("Text", "Ruled out")},
        Choice{"unserved", QT_TRANSLATE_NOOP("Text", "Too small")},
        Choice{"never_starts", QT_TRANSLATE_NOOP("Text", "Never starts")},
    };
    return choices;
}

std::vector<Exclusion> sizeExclusions(const PlainTerms& terms, const Placement& placement, const Plan& plan,
                                      const CashFlow& flow)
{
    const Requirements& limits = placement.forecast().scenario().requirements;
    const int horizon = placement.forecast().horizon();
    std::vector<Exclusion> found;
    if (limits.maxFte) {
        const Pricing pricing(terms, placement, plan);
        double most = 0;
        for (int month = placement.lead() + 1; month <= horizon; ++month)
            most = std::max(most, pricing.engineers(month));
        if (most > *limits.maxFte + countTolerance)
            found.push_back({Gate::Staff, most, *limits.maxFte});
    }
    if (limits.maxUpfront) {
        if (const double upfront = upfrontOf(terms, placement, plan, flow.cash[0]);
            costsMore(upfront, *limits.maxUpfront))
            found.push_back({Gate::Upfront, upfront, *limits.maxUpfront});
    }
    if (limits.maxCashPerYear) {
        if (const double dearest = flow.dearestYear(horizon); costsMore(dearest, *limits.maxCashPerYear))
            found.push_back({Gate::Budget, dearest, *limits.maxCashPerYear});
    }
    return found;
}

std::vector<Exclusion> exclusions(const PlainTerms& terms, const Placement& placement, const Plan& plan,
                                  const CashFlow& flow)
{
    const Option& option = placement.option();
    const auto longestTerm = placement.forecast().scenario().requirements.maxTermMonths;
    std::vector<Exclusion> found = sizeExclusions(terms, placement, plan, flow);
    testHosts(placement, found);
    if (option.isDedicated() && longestTerm && option.termMonths > *longestTerm)
        found.push_back({Gate::Term, static_cast<double>(option.termMonths), static_cast<double>(*longestTerm)});
    if (option.isRuledOut())
        found.push_back({Gate::RuledOut});
    if (option.isDedicated() && !option.isHybrid()) {
        if (const double shortfall = largestShortfall(placement, plan); shortfall > negligibleShortfall)
            found.push_back({Gate::Unserved, shortfall});
    }
    if (!placement.starts())
        found.push_back({Gate::NeverStarts, static_cast<double>(placement.lead()),
                         static_cast<double>(placement.forecast().horizon())});
    std::ranges::sort(found, {}, &Exclusion::gate);
    return found;
}

} // namespace rackoner
