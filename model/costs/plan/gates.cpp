#include "model/costs/plan/gates.h"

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
        Choice{"runway", QT_TRANSLATE_NOOP("Text", "Runway")},
        Choice{"ruled_out", QT_TRANSLATE_NOOP("Text", "Ruled out")},
        Choice{"unserved", QT_TRANSLATE_NOOP("Text", "Too small")},
        Choice{"never_starts", QT_TRANSLATE_NOOP("Text", "Never starts")},
    };
    return choices;
}

void testHost(const Scenario& scenario, int host, int workload, double goodput, std::vector<Exclusion>& found)
{
    const Option& option = scenario.options[host];
    const Workload& work = scenario.workloads[workload];
    const auto fail = [&](Gate gate, double actual = 0, double limit = 0) {
        addOnce(found, {gate, actual, limit, host, workload});
    };

    if (option.meets < scenario.requiredBy(work))
        fail(Gate::Compliance);
    if (!isAllowedRegion(scenario.requirements.regions, option.region))
        fail(Gate::Residency);
    if (work.maxLatencyMs && option.latencyMs > *work.maxLatencyMs)
        fail(Gate::Latency, option.latencyMs, *work.maxLatencyMs);
    if (option.kind == OptionKind::Spot && !work.preemptible)
        fail(Gate::Preemption);
    if (option.isApi())
        return;
    const double freeShare =
        option.isFaultTolerant() && work.kind == WorkloadKind::Training ? 1 - option.toleranceMemoryShare : 1;
    if (option.gpuMemoryGb && *option.gpuMemoryGb * freeShare < work.minGpuMemoryGb - countTolerance)
        fail(Gate::Hardware, *option.gpuMemoryGb * freeShare, work.minGpuMemoryGb);
    if (option.maxJobGpus && *option.maxJobGpus < jobGpus(work) - countTolerance)
        addOnce(found, {Gate::Hardware, *option.maxJobGpus, jobGpus(work), host, workload, true});
    if (goodput <= goodputFloor)
        fail(Gate::Goodput);
}

} // namespace rackoner
