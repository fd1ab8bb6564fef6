#include "model/text/glossary.h"

#include "model/base/language.h"
#include "model/base/text.h"

#include <QCollator>

namespace rackoner {

QList<GlossaryEntry> glossary()
{
    QList<GlossaryEntry> entries{
        {Text::tr("Bare metal", "glossary"),
         Text::tr("Whole servers that nobody else uses, leased for a fixed term or owned.")},
        {Text::tr("Burst", "glossary"),
         Text::tr("A short spell of high demand. Bursty work is either very busy or nearly idle.")},
        {Text::tr("Checkpoint", "glossary"),
         Text::tr("A saved copy of a training run. After a failure, the run goes on from there.")},
        {Text::tr("Colocation", "glossary"),
         Text::tr("Renting space, power and cooling for our own hardware in someone else’s data center.")},
        {Text::tr("Committed", "glossary"),
         Text::tr("What we must pay once we have signed, whether or not we use the GPUs.")},
        {Text::tr("Cutover", "glossary"), Text::tr("The day from which the work runs at its new place.")},
        {Text::tr("Egress", "glossary"),
         Text::tr("Data that leaves a provider’s network. Clouds charge for it by the gigabyte.")},
        {Text::tr("Exit fee", "glossary"),
         Text::tr("What it costs to leave a contract early, as a share of the remaining rent.")},
        {Text::tr("Expected cost", "glossary"),
         Text::tr("The present cost, averaged over a low, the planned and a high demand. Plans are ranked by it.")},
        {Text::tr("Goodput", "glossary"),
         Text::tr("The share of GPU time that does useful work. The rest is lost to failures and reruns.")},
        {Text::tr("GPU-hour", "glossary"),
         Text::tr("One GPU for one hour, the unit of most prices. A GPU is the chip on which AI models run.")},
        {Text::tr("Horizon", "glossary"), Text::tr("How far ahead costs are counted.")},
        {Text::tr("Inference", "glossary"), Text::tr("Running a finished model to answer users.")},
        {Text::tr("Interconnect", "glossary"),
         Text::tr("The fast network between servers, which large training runs need.")},
        {Text::tr("Latency", "glossary"), Text::tr("The time that a request takes to get to the GPUs and back.")},
        {Text::tr("Node", "glossary"),
         Text::tr("One server, usually with eight GPUs. Contracts and hardware come in whole nodes.")},
        {Text::tr("On demand", "glossary"),
         Text::tr("GPUs that are rented by the hour. They can be given back at any time, and cost the most.")},
        {Text::tr("Overflow", "glossary"), Text::tr("Where the work goes when our own or leased GPUs are full.")},
        {Text::tr("Payback", "glossary"),
         Text::tr("The time from which a plan has paid out no more cash than staying put.")},
        {Text::tr("Peak funding", "glossary"), Text::tr("The most extra cash that a plan needs at any time.")},
        {Text::tr("Present cost", "glossary"),
         Text::tr("All payments over the horizon in today’s money, so that later ones count for less.")},
        {Text::tr("Ramp", "glossary"), Text::tr("Delivery in stages, so that we pay for fewer GPUs at first.")},
        {Text::tr("Regret", "glossary"),
         Text::tr("What a plan costs more than the one that would have been best in hindsight.")},
        {Text::tr("Single tenant", "glossary"), Text::tr("Hardware that no other customer shares.")},
        {Text::tr("Spot", "glossary"),
         Text::tr("A cloud’s spare GPUs at a discount. It can take them back at any moment.")},
        {Text::tr("Stress", "glossary"),
         Text::tr("A test of the plan against one bad turn, such as demand halving after we have signed.")},
        {Text::tr("Token", "glossary"),
         Text::tr("A piece of a word. Hosted language models are priced by the million tokens.")},
        {Text::tr("Utilization", "glossary"),
         Text::tr("Average demand as a share of peak demand. At 50%, GPUs bought for the peak are half idle.")},
        {Text::tr("Workload", "glossary"), Text::tr("One kind of work for the GPUs, such as training or inference.")},
    };
    std::ranges::sort(entries, QCollator(displayLocale()), &GlossaryEntry::word);
    return entries;
}

QList<GlossaryEntry> glossaryFor(const QString& text)
{
    const auto spaced = [](QString words) { return words.replace(u'-', u' '); };
    const QString searched = spaced(text);
    QList<GlossaryEntry> entries = glossary();
    entries.removeIf(
        [&](const GlossaryEntry& entry) { return !searched.contains(spaced(entry.word), Qt::CaseInsensitive); });
    return entries;
}

} // namespace rackoner
