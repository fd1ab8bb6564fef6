#include "model/analysis/migration/plan_edits.h"

#include "model/base/text.h"
#include "model/costs/goodput/goodput.h"
#include "model/ranking/search.h"
#include "model/scenario/edits/edits.h"

namespace rackoner {
namespace {

Source fromTheGuides()
{
    return {Origin::Estimate, QT_TRANSLATE_NOOP("Text", "Vendors’ migration guides"), QStringLiteral("2026")};
}

Source assumedForPlan(const QString& why = {})
{
    return {Origin::Assumed, why, QStringLiteral("2026-12")};
}

/// Unless someone has given it a value.
template <auto member>
void suggest(Scenario& scenario, int option, const Source& source, std::optional<double> value = {})
{
    const InputRef ref{&inputOf<member>(), option};
    if (!ref.applies(scenario) || ref.source(scenario) || ref.get(scenario) != leftOutValue(*ref.input))
        return;
    if (value)
        ref.set(scenario, *value);
    ref.setSource(scenario, source);
}

QStringList trainingIds(const Scenario& scenario)
{
    QStringList ids;
    for (const Workload& work : scenario.workloads) {
        if (work.kind == WorkloadKind::Training)
            ids << work.id;
    }
    return ids;
}

} // namespace

void startPlan(Scenario& scenario, int option)
{
    constexpr double largestBenchmark = 64;
    scenario.options[option].hasMigrationPlan = true;
    const Option there = scenario.options.at(option);
    const double rate = scenario.finance.exchangeRate.value_or(1);
    const Source guides = fromTheGuides();
    const Source assumed = assumedForPlan();
    suggest<&Option::discoveryWeeks>(scenario, option, guides);
    suggest<&Option::validationWeeks>(scenario, option, guides);
    suggest<&Option::trainingWeeks>(scenario, option, guides);
    suggest<&Option::inferenceWeeks>(scenario, option, guides);
    suggest<&Option::contingency>(scenario, option, guides);
    suggest<&Option::standbyWeeks>(scenario, option, guides);
    suggest<&Option::hotShare>(scenario, option, guides);
    suggest<&Option::strideMonths>(scenario, option, guides);
    suggest<&Option::benchmarkDays>(scenario, option, guides);
    suggest<&Option::transferPerGb>(scenario, option, assumedForPlan(QT_TRANSLATE_NOOP("Text", "Over a direct link")),
                                    0.02 * rate);
    suggest<&Option::linkCost>(scenario, option, assumed, 1000 * rate);
    suggest<&Option::linkGbps>(scenario, option, assumed);
    suggest<&Option::linkEfficiency>(scenario, option, assumed);
    suggest<&Option::deliveryWeeks>(scenario, option, assumed, there.isOwned() ? 8 : 0);
    suggest<&Option::moveFte>(scenario, option, assumed, there.isBareMetal() ? 2 : 1);
    suggest<&Option::strideFte>(scenario, option, assumed, there.isBareMetal() ? 1 : 0.25);
    suggest<&Option::toolsCost>(scenario, option, assumed,
                                (there.isOwned()       ? 100'000
                                 : there.isBareMetal() ? 25'000
                                                       : 0) *
                                    rate);
    suggest<&Option::benchmarkGpus>(
        scenario, option, assumedForPlan(QT_TRANSLATE_NOOP("Text", "One job, of at most 64 GPUs")),
        std::min(largestBenchmark, std::ceil(jobGpus(scenario.workloads.at(scenario.largestWorkload())))));
}

void switchPlan(Scenario& scenario, int option, bool on)
{
    if (on)
        startPlan(scenario, option);
    else
        scenario.options[option].hasMigrationPlan = false;
}

std::span<const Choice> choicesOf(Overrun)
{
    static constexpr std::array choices{
        Choice{"fabric", QT_TRANSLATE_NOOP("Text", "A misconfigured fabric")},
        Choice{"slow_transfer", QT_TRANSLATE_NOOP("Text", "A slow transfer")},
        Choice{"thermal", QT_TRANSLATE_NOOP("Text", "Thermal throttling")},
    };
    return choices;
}

bool hasOverrun(const MigrationPlan& plan, Overrun overrun)
{
    return overrun == Overrun::SlowTransfer
               ? plan.slowTransfer
               : (overrun == Overrun::Fabric ? plan.fabricOverrunWeeks : plan.thermalOverrunWeeks) > 0;
}

void setOverrun(Scenario& scenario, int option, Overrun overrun, bool happens)
{
    if (hasOverrun(scenario.options.at(option), overrun) == happens)
        return;
    const auto set = [&](const Input& input, const Value& value, const Source& source) {
        const InputRef ref{&input, option};
        ref.set(scenario, happens ? value : leftOutValue(input));
        ref.setSource(scenario, happens ? std::optional(source) : std::nullopt);
    };
    if (overrun == Overrun::Fabric)
        set(inputOf<&Option::fabricOverrunWeeks>(), 3.0, fromTheGuides());
    else if (overrun == Overrun::SlowTransfer)
        set(inputOf<&Option::slowTransfer>(), true, fromTheGuides());
    else
        set(inputOf<&Option::thermalOverrunWeeks>(), 1.5, assumedForPlan());
}

OverrunEffect effectOf(Overrun overrun, const Scenario& scenario, int option)
{
    Scenario with = scenario;
    Scenario without = scenario;
    setOverrun(with, option, overrun, true);
    setOverrun(without, option, overrun, false);
    return {timelineOf(with, option).cutover() - timelineOf(without, option).cutover(),
            appraisalIn(with, option).presentCost - appraisalIn(without, option).presentCost, with};
}

bool canChooseScope(const Scenario& scenario, int option)
{
    const qsizetype training = trainingIds(scenario).size();
    return scenario.options[option].isDedicated() && !scenario.isHeld(option) && training > 0 &&
           training < scenario.workloads.size();
}

std::optional<Scope> scopeOf(const Scenario& scenario, int option)
{
    const Option& there = scenario.options[option];
    if (!there.serves)
        return std::nullopt;
    if (std::ranges::all_of(scenario.workloads, [&](const Workload& work) { return there.servesWorkload(work); }))
        return Scope::Everything;
    const auto movesIfTraining = [&](const Workload& work) {
        return there.servesWorkload(work) == (work.kind == WorkloadKind::Training);
    };
    return std::ranges::all_of(scenario.workloads, movesIfTraining) ? std::optional(Scope::OnlyTraining) : std::nullopt;
}

void setScope(Scenario& scenario, int option, Scope scope)
{
    if (scopeOf(scenario, option) != scope)
        scenario.options[option].serves =
            scope == Scope::Everything ? scenario.idsOf(WorkloadSet().set()) : trainingIds(scenario);
    if (scope == Scope::OnlyTraining)
        suggest<&Option::weightSyncShare>(scenario, option, fromTheGuides(), 0.015);
}

void splitOffInference(Scenario& scenario)
{
    const int training = scenario.largestWorkload();
    Workload inference = scenario.workloads.at(training);
    inference.kind = WorkloadKind::Inference;
    inference.id = keyOf(inference.kind);
    inference.name = labelOf(choiceOf(inference.kind));
    inference.jobGpus = std::min(inference.jobGpus, Workload().jobGpus);
    inference.preemptible = false;
    inference.waitingShare = 0;
    inference.kept.clear();
    for (double Workload::*amount : {&Workload::averageGpus, &Workload::storageTb, &Workload::egressTbPerMonth}) {
        inference.*amount *= assumedInferenceShare;
        scenario.workloads[training].*amount -= inference.*amount;
    }
    for (Source& source : inference.sources)
        source = assumedNow();
    inference.sources.insert(QLatin1String(inputOf<&Workload::averageGpus>().key), assumedNow());
    addWorkload(scenario, inference, training);
}

} // namespace rackoner
