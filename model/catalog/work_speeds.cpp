#include "model/catalog/work_speeds.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/edits/gpu_speeds.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner {

namespace {

struct ModelSpeeds {
    const char16_t* model;
    /// Against an H100, in the order of Benchmark. 0 where there is no result.
    std::array<double, allBenchmarks.size()> speeds;
};

// Ratios of results in MLPerf Training v4.1 to v5.1 and Inference v5.1: Llama 2 70B (the L40S: Llama 3.1 8B) and SDXL.
// The A100's is from mosaicml/llm-foundry. They are tuned best cases, and no official scores.
constexpr std::array<ModelSpeeds, 7> published{{{u"H100", {1, 1, 1}},
                                                {u"H200", {1.18, 1.12, 1.06}},
                                                {u"B200", {2.84, 3.25, 1.77}},
                                                {u"B300", {2.9, 3.5, 0}},
                                                {u"MI300X", {0.98, 0.89, 0}},
                                                {u"A100", {0.43, 0, 0}},
                                                {u"L40S", {0, 0.28, 0.31}}}};

} // namespace

std::span<const Choice> choicesOf(Benchmark)
{
    static constexpr std::array choices{
        Choice{"training", QT_TRANSLATE_NOOP("Text", "Training a model")},
        Choice{"language_serving", QT_TRANSLATE_NOOP("Text", "Serving a language model")},
        Choice{"images", QT_TRANSLATE_NOOP("Text", "Making images")},
    };
    return choices;
}

void suggestSpeeds(Scenario& scenario, int workload, Benchmark benchmark)
{
    const QStringList models = gpuModelsIn(scenario);
    std::vector<std::pair<QString, double>> known;
    for (const auto& [name, speeds] : published) {
        const double speed = speeds[static_cast<size_t>(benchmark)];
        if (const QString model = QString::fromUtf16(name); speed > 0 && models.contains(model, Qt::CaseInsensitive) &&
                                                            scenario.workloads.at(workload).speedOn(model) > 0)
            known.emplace_back(model, speed);
    }
    if (known.size() < 2)
        throw Error(Text::tr(
            "There are no published results for this kind of work on these GPU models. Enter your own benchmark."));
    for (const auto& [model, speed] : std::span(known).subspan(1))
        setSpeedAgainst(scenario, workload, model, known.front().first, speed / known.front().second);
    InputRef{&inputOf<&Workload::gpuSpeeds>(), workload}.setSource(
        scenario,
        Source{Origin::Estimate, QT_TRANSLATE_NOOP("Text", "Ratios of MLPerf results, which are tuned best cases"),
               QStringLiteral("2025")});
}

} // namespace rackoner
