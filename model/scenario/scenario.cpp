#include "model/scenario/scenario.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/joint_log.h"

#include <algorithm>

namespace rackoner {
namespace {

template <typename Owner>
std::optional<int> findById(const QList<Owner>& owners, const QString& id)
{
    for (int i = 0; i < countOf(owners); ++i) {
        if (owners[i].id == id)
            return i;
    }
    return std::nullopt;
}

QString nameOrId(const QString& name, const QString& id)
{
    const QString shown = oneLine(name);
    return isolated(shown.isEmpty() ? oneLine(id) : shown);
}

} // namespace

bool Workload::usesMeasuredCurve() const
{
    constexpr double tolerance = 1e-6;
    return !measured.isEmpty() && std::abs(utilization / measured.utilization() - 1) < tolerance &&
           std::abs(burstiness - measured.burstiness()) < tolerance;
}

QString Workload::displayName() const
{
    return nameOrId(name, id);
}

QString Option::displayName() const
{
    return nameOrId(name, id);
}

std::optional<int> Scenario::findOption(const QString& id) const
{
    return findById(options, id);
}

std::optional<int> Scenario::findWorkload(const QString& id) const
{
    return findById(workloads, id);
}

int Scenario::todayIndex() const
{
    if (const auto index = findOption(today))
        return *index;
    QStringList ids;
    for (const Option& option : options)
        ids << oneLine(option.id);
    if (findOption(today.trimmed()))
        throw Error(Text::tr("today has a space before or after “%1”. Remove it.").arg(oneLine(today)));
    throw Error(Text::tr("today is “%1”, but must be the id of an option: %2.").arg(oneLine(today), ids.join(u", ")));
}

int Scenario::fallbackIndex() const
{
    if (const int current = todayIndex(); options[current].kind == OptionKind::OnDemand)
        return current;
    for (int i = 0; i < countOf(options); ++i) {
        if (options[i].kind == OptionKind::OnDemand)
            return i;
    }
    throw Error(
        Text::tr("options must hold at least one option of kind on_demand, to price work that has no other place."));
}

int Scenario::largestWorkload() const
{
    return static_cast<int>(std::ranges::max_element(workloads, {}, &Workload::averageGpus) - workloads.begin());
}

bool Scenario::serves(int option, WorkloadKind kind) const
{
    return std::ranges::any_of(
        workloads, [&](const Workload& work) { return work.kind == kind && options[option].servesWorkload(work); });
}

bool Scenario::syncsWeights(int option) const
{
    const auto isLeftToInfer = [&](const Workload& work) {
        return work.kind == WorkloadKind::Inference && !options[option].servesWorkload(work);
    };
    return std::ranges::any_of(workloads, isLeftToInfer) && serves(option, WorkloadKind::Training) &&
           options[option].id != today;
}

double Scenario::averageGpus() const
{
    double sum = 0;
    for (const Workload& workload : workloads)
        sum += workload.averageGpus;
    return sum;
}

double Scenario::peakGpus() const
{
    double sum = 0;
    std::vector<int> joined;
    for (const JointLog& log : JointLog::allIn(workloads)) {
        std::vector<double> averages(workloads.size());
        for (const JointLog::Member& member : log.members()) {
            averages[member.workload] = workloads[member.workload].averageGpus;
            joined.push_back(member.workload);
        }
        sum += log.peakGpus(averages);
    }
    for (int w = 0; w < countOf(workloads); ++w) {
        if (std::ranges::find(joined, w) == joined.end())
            sum += workloads[w].peakGpus();
    }
    return sum;
}

} // namespace rackoner
