#include "model/analysis/reliability/failure_responses.h"

#include "model/analysis/reliability/spare_pool.h"
#include "model/analysis/reliability/useful_work.h"
#include "model/base/text.h"
#include "model/costs/goodput/goodput.h"
#include "model/ranking/search.h"

namespace rackoner {
namespace {

/// TorchFT stops one replica group at a failure. How many a job has is the user's choice.
constexpr int assumedReplicaGroups = 8;
constexpr double torchPassSpares = 32.0 / 5184;

Source reported()
{
    return {Origin::Estimate, QT_TRANSLATE_NOOP("Text", "SemiAnalysis ClusterMAX"), QStringLiteral("2026-04")};
}

Source assumedForResponse(const QString& why = {})
{
    return {Origin::Assumed, why, QStringLiteral("2026-12")};
}

Source ofSparePool()
{
    return assumedForResponse(QT_TRANSLATE_NOOP("Text", "The suggested spare pool"));
}

template <auto member>
void give(Scenario& scenario, int option, const Value& value, const std::optional<Source>& source)
{
    const InputRef ref{&inputOf<member>(), option};
    ref.set(scenario, value);
    ref.setSource(scenario, source);
}

template <auto... members>
void leaveOut(Scenario& scenario, int option)
{
    (give<members>(scenario, option, leftOutValue(inputOf<members>()), std::nullopt), ...);
}

double replicaGroupGpus(const Scenario& scenario, const Option& option)
{
    double gpus = option.blastGpus;
    for (const Workload& work : scenario.workloads) {
        if (work.kind == WorkloadKind::Training && option.servesWorkload(work))
            gpus = std::max(gpus, std::ceil(jobGpus(work) / assumedReplicaGroups));
    }
    return gpus;
}

void setResponse(Scenario& scenario, int option, Response response, double spares)
{
    leaveOut<&Option::toleranceOverhead, &Option::stalledGpus, &Option::toleranceMemoryShare,
             &Option::licencePerGpuHour, &Option::spareShare>(scenario, option);
    // Inference pauses for this too, under any response, so it is only ever set.
    const auto failOverIn = [&](double minutes, const Source& source) {
        give<&Option::failoverMinutes>(scenario, option, minutes, source);
    };
    const Recovery recovery = response == Response::ColdSpare   ? Recovery::ColdSpare
                              : response == Response::HotSpares ? Recovery::HotSpare
                                                                : Recovery::FaultTolerant;
    give<&Option::recovery>(scenario, option, Chosen{static_cast<int>(recovery)},
                            assumedForResponse(choiceOf(response).label));
    switch (response) {
    case Response::ColdSpare:
        break;
    case Response::HotSpares:
        give<&Option::spareShare>(scenario, option, spares, ofSparePool());
        break;
    case Response::TorchFt:
        give<&Option::toleranceOverhead>(scenario, option, 0.1, reported());
        give<&Option::stalledGpus>(scenario, option, replicaGroupGpus(scenario, scenario.options.at(option)),
                                   assumedForResponse(QT_TRANSLATE_NOOP("Text", "A job of eight replica groups")));
        failOverIn(1, assumedForResponse());
        break;
    case Response::Checkpointless:
        give<&Option::toleranceOverhead>(scenario, option, 0.05, assumedForResponse());
        give<&Option::toleranceMemoryShare>(scenario, option, 0.1, assumedForResponse());
        failOverIn(1.75, reported());
        break;
    case Response::TorchPass:
        give<&Option::stalledGpus>(scenario, option, 0.0, reported());
        give<&Option::spareShare>(scenario, option, std::max(spares, torchPassSpares),
                                  spares > torchPassSpares ? ofSparePool() : reported());
        give<&Option::licencePerGpuHour>(scenario, option, 0.05 * scenario.finance.exchangeRate.value_or(1),
                                         assumedForResponse(QT_TRANSLATE_NOOP("Text", "No price is published")));
        failOverIn(2, assumedForResponse());
        break;
    }
}

} // namespace

std::span<const Choice> choicesOf(Response)
{
    static constexpr std::array choices{
        Choice{"cold_spare", QT_TRANSLATE_NOOP("Text", "Cold spare")},
        Choice{"hot_spares", QT_TRANSLATE_NOOP("Text", "Hot spares")},
        Choice{"torchft", QT_TRANSLATE_NOOP("Text", "TorchFT")},
        Choice{"hyperpod_checkpointless", QT_TRANSLATE_NOOP("Text", "HyperPod checkpointless")},
        Choice{"torchpass", QT_TRANSLATE_NOOP("Text", "TorchPass")},
    };
    return choices;
}

void applyResponse(Scenario& scenario, int option, Response response)
{
    const bool hasSpares = response == Response::HotSpares || response == Response::TorchPass;
    const double spares = hasSpares ? suggestedSpares(scenario, option).share : 0;
    keepingUsefulWork(scenario, [&](Scenario& changed) { setResponse(changed, option, response, spares); });
}

void applySpares(Scenario& scenario, int option, double share)
{
    keepingUsefulWork(scenario,
                      [&](Scenario& changed) { give<&Option::spareShare>(changed, option, share, ofSparePool()); });
}

std::vector<ResponseOutcome> compareResponses(const Scenario& scenario, int option, const StopRequest& stop)
{
    std::vector<ResponseOutcome> outcomes{{std::nullopt, scenario, appraisalIn(scenario, option)}};
    for (const Response response : allResponses) {
        if (stop())
            break;
        Scenario changed = scenario;
        applyResponse(changed, option, response);
        outcomes.push_back({response, changed, appraisalIn(changed, option)});
    }
    return outcomes;
}

} // namespace rackoner
