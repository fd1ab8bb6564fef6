#include "model/base/text.h"
#include "model/start/starter.h"

// The words that go with resources/templates.json. They are here so that they can be translated.

namespace rackoner {

QList<ScenarioTemplate> scenarioTemplates()
{
    return {
        {QStringLiteral("early-experiments"), Text::tr("Early experiments"),
         Text::tr(
             "A small, irregular bill. Staying on demand wins: the smallest lease is a whole node, and moving anywhere costs more than a year’s saving.")},
        {QStringLiteral("startup"), Text::tr("A startup passing $50,000 a month"),
         Text::tr(
             "The guides say that bare metal pays above $50,000 a month. Here it does beat the hyperscaler, but spot capacity and a cheaper cloud do better still, since they need no engineer and no term. If demand doubles, the cheaper cloud takes over.")},
        {QStringLiteral("consumer-inference"), Text::tr("Bursty consumer inference"),
         Text::tr(
             "Demand that is a quarter of its peak on average. Leasing for the peak costs half as much again as staying put, so the cheapest move is to a cheaper on-demand provider.")},
        {QStringLiteral("fraud-detection"), Text::tr("Low-latency fraud detection"),
         Text::tr(
             "A latency limit of 10 ms excludes the clouds, which are assumed to be 25 ms away. Managed bare metal wins, and would even without the limit. Enter your own measured latencies.")},
        {QStringLiteral("healthcare"), Text::tr("Regulated healthcare"),
         Text::tr(
             "A single tenant is required, and only one engineer can be hired. Managed bare metal is all that is left, and the verdict says what the requirement costs. HIPAA itself permits the cloud under a contract: move the compliance slider to see the difference.")},
        {QStringLiteral("eu-residency"), Text::tr("EU residency"),
         Text::tr(
             "Work must stay in the EU. The US provider is excluded, but that costs nothing here, since a lease in the EU is cheaper. The cheapest EU cloud is 10% behind.")},
        {QStringLiteral("defence"), Text::tr("Defence, on own premises"),
         Text::tr(
             "Work must run on your own premises, so owning is the only eligible option. The verdict shows what that costs against leasing.")},
        {QStringLiteral("own-or-managed"), Text::tr("64 GPUs, owned against managed, with a refresh"),
         Text::tr(
             "The guides favour managed bare metal at this size. Over four years, owning is just ahead if the hardware is kept throughout, and well behind if it is replaced after two. With falling prices, managed wins.")},
        {QStringLiteral("large-cluster"), Text::tr("512 GPUs at 85%, with a team and a facility"),
         Text::tr(
             "Steady demand with a peak of 512 GPUs, an infrastructure team and a facility: the case in which the guides say to own. Owning does win, by 7%, but a lease is safer if demand falls. Bare metal is assumed to be 5% faster, so 488 GPUs do the work.")},
        {QStringLiteral("leaving-a-hyperscaler"), Text::tr("128 H100s leaving a hyperscaler"),
         Text::tr(
             "A reported move, from a GPU bill of $493,000 a month. The lease pays back in about six months, within the 3 to 8 that the guides give. The saving is less than the gap between the two GPU prices, because of staff and the months of paying for both.")},
        {QStringLiteral("train-and-serve"), Text::tr("Training on metal, inference in the cloud"), Text::tr("Steady training beside bursty inference. Leasing for both peaks costs more than staying put. The split saves 18%, not the 30% to 45% of the guides, because today’s cloud is already a cheap one. A lease that bursts to the cloud costs 4% more.")},
        {
            QStringLiteral("mixed-fleet"),
            Text::tr("A mixed fleet, with campaigns and three quotes"),
            Text::tr(
                "Training on H100s, partly under a savings plan, growing inference on L40Ss, old A100s, and two campaigns. All three quotes beat staying put, and the B200 lease is just ahead of buying B300s. The speeds and the L40S price are assumed: see the Fleet page."),
        },
        {QStringLiteral("pretraining"), Text::tr("Pretraining across provider tiers"),
         Text::tr(
             "Jobs of 4,096 GPUs at one sticker price, after SemiAnalysis’s example, with B300s standing in for GB300s. Failures decide: the silver tier costs 46% more. Their figure is 15%, but here a whole job waits for each failure to be detected and repaired.")},
        {QStringLiteral("multimodal-rl"), Text::tr("Multimodal RL across provider tiers"),
         Text::tr(
             "Jobs of 64 GPUs, after SemiAnalysis’s example. Small jobs lose little to failures, so the silver tier is within 1% of gold, and the hyperscaler’s price decides. Their totals differ, since their storage prices are not public.")},
        {QStringLiteral("inference-endpoints"), Text::tr("Inference endpoints across provider tiers"),
         Text::tr(
             "Replicas of 8 GPUs, after SemiAnalysis’s example, at list prices. A failed replica just leaves the rotation, so even eight-hour repairs hardly matter, and the price decides.")},
    };
}

} // namespace rackoner
