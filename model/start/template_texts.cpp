#include "model/base/text.h"
#include "model/start/starter.h"

// The words that go with resources/templates.json. They are here so that they can be translated.

namespace rackoner {

QList<ScenarioTemplate> scenarioTemplates()
{
    return {
        {QStringLiteral("early-experiments"), Text::tr("Early experiments"),
         Text::tr(
             "A small, irregular bill. Staying on demand wins: the smallest lease is a whole node, and a move to a cheaper cloud costs more than it saves in a year.")},
        {QStringLiteral("startup"), Text::tr("A startup passing $50,000 a month"),
         Text::tr(
             "The guides say that bare metal pays above $50,000 a month. Here it does beat the hyperscaler, but spot capacity with a cheaper cloud behind it does better still: it needs no engineer, and no term while demand is so unsure.")},
        {QStringLiteral("consumer-inference"), Text::tr("Bursty consumer inference"),
         Text::tr(
             "Demand that is a quarter of its peak on average. Only a small base is worth a commitment, and the rest is best paid by the hour at a cheaper cloud. Moving all of it there costs little more.")},
        {QStringLiteral("fraud-detection"), Text::tr("Low-latency fraud detection"),
         Text::tr(
             "A latency limit of 10 ms excludes the clouds, which are assumed to be 25 ms away. Managed bare metal wins, and the verdict says what the limit costs. Enter your own measured latencies.")},
        {QStringLiteral("healthcare"), Text::tr("Regulated healthcare"),
         Text::tr(
             "A single tenant is required, and only one engineer can be hired. Managed bare metal is all that is left, and the verdict says what the requirement costs. HIPAA itself permits the cloud under a contract: move the compliance slider to see the difference.")},
        {QStringLiteral("eu-residency"), Text::tr("EU residency"),
         Text::tr(
             "Work must stay in the EU. A cheaper cloud in the EU wins, and the verdict says what it costs to exclude the US provider. A lease of newer GPUs is next, and wins if GPUs by the hour run short.")},
        {QStringLiteral("defence"), Text::tr("Defence, on own premises"),
         Text::tr(
             "Work must run on your own premises, so owning is the only eligible option. The facility is there already, and costs no colocation rent. The verdict shows what the requirement costs.")},
        {QStringLiteral("own-or-managed"), Text::tr("64 GPUs, owned against managed, with a refresh"),
         Text::tr(
             "The guides favour managed bare metal at this size, and it wins here. Owning for four years is next, and wins if GPU prices rise. Replacing the hardware after two years costs more still.")},
        {QStringLiteral("large-cluster"), Text::tr("512 GPUs at 85%, with a team and a facility"),
         Text::tr(
             "Steady demand with a peak of 512 GPUs, an infrastructure team and a facility: the case in which the guides say to own. Owning beats every lease of the same GPUs. A lease of newer ones is just ahead, if they are as fast as assumed.")},
        {QStringLiteral("leaving-a-hyperscaler"), Text::tr("128 H100s leaving a hyperscaler"),
         Text::tr(
             "A reported move, from a GPU bill of $493,000 a month. A lease wins, and pays back within a year of today. That is later than the guides say, since it counts the planning, the staff and the months of paying for both.")},
        {QStringLiteral("train-and-serve"), Text::tr("Training on metal, inference in the cloud"),
         Text::
             tr("Steady training beside bursty inference. The best plan leases for the training, and leaves the inference in the cloud. It saves less than the 30% to 45% of the guides, because today’s cloud is already a cheap one.")},
        {QStringLiteral("mixed-fleet"), Text::tr("A mixed fleet, with campaigns and three quotes"),
         Text::tr(
             "Training on H100s, partly under a savings plan, growing inference on L40Ss, old A100s, and two campaigns. All three quotes beat staying put, and the B200 lease is ahead. The speeds and the L40S price are assumed: see the Fleet page.")},
        {QStringLiteral("api-bill"), Text::tr("An API bill that has grown"),
         Text::tr(
             "An open model on a hosted API, at $120,000 a month and growing. A cheaper API for the same model wins, and a lease of B200s is just behind. The throughput is assumed, and a better one changes the answer. See “API or GPUs” on the Fleet page.")},
        {QStringLiteral("loan-or-lease"), Text::tr("A German company: loan, finance lease or rent"),
         Text::tr(
             "A profitable company, in euros, with a fiscal year from April. After tax, buying beats three years of bare metal and the cloud. The bank loan is just ahead of the finance lease, which needs far less cash at first. The Money page shows what each does to the accounts.")},
        {QStringLiteral("runway"), Text::tr("A startup with 18 months of runway"),
         Text::tr(
             "Staying put leaves 18 months of cash, and no plan may leave less. A year’s lease adds about a month. Buying would cut the runway, and is excluded. No tax is saved, since there is no profit yet. The Money page shows the runway under each plan.")},
        {QStringLiteral("university"), Text::tr("A university with a capital grant"),
         Text::tr(
             "A grant pays for much of the first purchase, and the university adds half again to whatever is rented. Owning wins by far. The hardware that replaces it after three years gets no grant. Both are extra costs of the options.")},
        {QStringLiteral("pretraining"), Text::tr("Pretraining across provider tiers"),
         Text::tr(
             "Jobs of 4,096 GPUs on a year’s commitment at one sticker price, after SemiAnalysis’s example, with B300s standing in for GB300s. Failures decide: the silver tier costs about a quarter more. Their figure is 15%, but here a whole job waits for each failure to be detected and repaired.")},
        {QStringLiteral("multimodal-rl"), Text::tr("Multimodal RL across provider tiers"),
         Text::tr(
             "Jobs of 64 GPUs on a year’s commitment, after SemiAnalysis’s example. Small jobs lose little to failures, so the silver tier is close to gold, and the hyperscaler’s price decides. Their totals differ, since their storage prices are not public.")},
        {QStringLiteral("inference-endpoints"),
         Text::tr("Inference endpoints across provider tiers"), Text::tr("Replicas of 8 GPUs on a year’s commitment, after SemiAnalysis’s example. A failed replica just leaves the rotation, so even eight-hour repairs hardly matter, and the price decides.")},
    };
}

} // namespace rackoner
