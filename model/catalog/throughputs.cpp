#include "model/catalog/throughputs.h"

#include "model/analysis/tokens/token_volume.h"
#include "model/scenario/edits/gpu_speeds.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner {

namespace {

constexpr std::array benchmarkedGpus{u"H100", u"H200", u"B200"};

struct FullLoad {
    const char16_t* model;
    int inputTokens;
    int outputTokens;
    /// Output tokens only, as they are published, for each of those GPU models. 0 where there is no result.
    std::array<double, benchmarkedGpus.size()> rates;

    double outputShare() const { return static_cast<double>(outputTokens) / (inputTokens + outputTokens); }
    double totalOn(const QString& gpu) const
    {
        const auto found =
            std::ranges::find_if(benchmarkedGpus, [&](const char16_t* each) { return isSameName(each, gpu); });
        return found == benchmarkedGpus.end() ? 0 : rates[found - benchmarkedGpus.begin()] / outputShare();
    }
};

// From the performance tables of NVIDIA's TensorRT-LLM, which have no date.
constexpr std::array<FullLoad, 6> fullLoads{{{u"gpt-oss-120b", 1000, 1000, {4685, 6868, 25'943}},
                                             {u"gpt-oss-120b", 8192, 1024, {1169, 1828, 6111}},
                                             {u"Llama 3.3 70B", 1000, 1000, {2209, 2587, 6920}},
                                             {u"Llama 3.3 70B", 8192, 1024, {398, 537, 1362}},
                                             {u"Qwen3 235B", 1000, 1000, {1932, 3288, 5764}},
                                             {u"Qwen3 235B", 8192, 1024, {0, 627, 1410}}}};

/// MiniMax M2.5 on an H100 keeps this share of its throughput when each user gets 50 tokens a second in place of 21.
constexpr double shareAtChatSpeed = 0.57;

const QString& countedGpuOf(const Scenario& scenario, int workload)
{
    return scenario.options[scenario.runsOn(workload)].gpu;
}

const FullLoad* nearestFullLoad(const Workload& work, const QString& gpu)
{
    const FullLoad* nearest = nullptr;
    const auto distance = [&](const FullLoad& load) { return std::abs(load.outputShare() - work.outputShare); };
    for (const FullLoad& load : fullLoads) {
        if (isSameModel(QString::fromUtf16(load.model), work.model) && load.totalOn(gpu) > 0 &&
            (!nearest || distance(load) < distance(*nearest)))
            nearest = &load;
    }
    return nearest;
}

} // namespace

QList<Throughput> throughputsFor(const Scenario& scenario, int workload)
{
    const Workload& work = scenario.workloads[workload];
    const QString& gpu = countedGpuOf(scenario, workload);
    if (isSameModel(work.model, QStringLiteral("MiniMax M2.5")) && isSameName(gpu, u"H100")) {
        const auto measured = [](double rate, const char* source) {
            return Throughput{rate, 0, 0, {Origin::Estimate, QString::fromUtf8(source), QStringLiteral("2026-05")}};
        };
        return {measured(1708, QT_TRANSLATE_NOOP("Text", "InferenceX, at 50 tokens a second for each user")),
                measured(2986, QT_TRANSLATE_NOOP("Text", "InferenceX, at 21 tokens a second for each user")),
                measured(477, QT_TRANSLATE_NOOP("Text", "InferenceX, at 111 tokens a second for each user"))};
    }
    const FullLoad* load = nearestFullLoad(work, gpu);
    if (!load)
        return {};
    return {
        {std::round(load->totalOn(gpu) * shareAtChatSpeed / 10) * 10,
         load->inputTokens,
         load->outputTokens,
         {Origin::Assumed,
          QT_TRANSLATE_NOOP("Text", "57% of TensorRT-LLM’s full load, for about 50 tokens a second for each user")}},
        {std::round(load->totalOn(gpu)),
         load->inputTokens,
         load->outputTokens,
         {Origin::Estimate,
          QT_TRANSLATE_NOOP("Text", "TensorRT-LLM’s tables, at full load, where each user waits longest")}}};
}

void useThroughput(Scenario& scenario, int workload, const Throughput& throughput)
{
    setThroughput(scenario, workload, throughput.tokensPerGpuSecond);
    InputRef{&inputOf<&Workload::tokensPerGpuSecond>(), workload}.setSource(scenario, throughput.source);

    const InputRef speeds{&inputOf<&Workload::gpuSpeeds>(), workload};
    const Workload work = scenario.workloads.at(workload);
    const QString counted = countedGpuOf(scenario, workload);
    const FullLoad* load = nearestFullLoad(work, counted);
    if (!load || (!work.gpuSpeeds.isEmpty() && speeds.origin(scenario) == Origin::Entered))
        return;
    for (const QString& gpu : gpuModelsIn(scenario)) {
        if (load->totalOn(gpu) > 0 && !isSameName(gpu, counted) && work.speedOn(gpu) > 0) {
            setSpeedAgainst(scenario, workload, gpu, counted,
                            std::round(100 * load->totalOn(gpu) / load->totalOn(counted)) / 100);
            speeds.setSource(scenario,
                             Source{Origin::Estimate, QT_TRANSLATE_NOOP("Text", "Ratios in TensorRT-LLM’s tables")});
        }
    }
}

} // namespace rackoner
