#include "model/text/questions.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/explain/doubts.h"

namespace rackoner {

std::vector<VendorQuestion> questionsFor(const Scenario& scenario, int option)
{
    const QString contract = Text::tr("Contract", "a topic of questions");
    const QString reliability = Text::tr("Reliability", "a topic of questions");
    const QString performance = Text::tr("Performance", "a topic of questions");
    const QString service = Text::tr("Service", "a topic of questions");
    const QString compliance = Text::tr("Compliance", "a topic of questions");
    std::vector<VendorQuestion> all{
        {contract,
         Text::tr("What is the price, and what else will be on the monthly invoice?"),
         {&inputOf<&Option::pricePerGpuHour>(), option}},
        {contract,
         Text::tr("What does a node cost, and what does that price include?"),
         {&inputOf<&Option::nodePrice>(), option}},
        {contract,
         Text::tr("What does a million input tokens cost?"),
         {&inputOf<&Option::pricePerMillionInput>(), option}},
        {contract,
         Text::tr("Is cached input cheaper, and at what price?"),
         {&inputOf<&Option::pricePerMillionCached>(), option}},
        {contract,
         Text::tr("What does a million output tokens cost?"),
         {&inputOf<&Option::pricePerMillionOutput>(), option}},
        {contract,
         Text::tr("Which model do you serve exactly, and at what precision?"),
         {&inputOf<&Option::model>(), option}},
        {contract,
         Text::tr("How long is the term, and on what terms can we leave early?"),
         {&inputOf<&Option::termMonths>(), option}},
        {contract, Text::tr("How much is paid in advance?"), {&inputOf<&Option::prepayShare>(), option}},
        {contract, Text::tr("What does egress cost?"), {&inputOf<&Option::egressPerGb>(), option}},
        {contract, Text::tr("What does storage cost?"), {&inputOf<&Option::storagePerTbMonth>(), option}},
        {contract,
         Text::tr("Is bandwidth billed apart, and at what price?"),
         {&inputOf<&Option::networkPerMonth>(), option}},
        {contract,
         Text::tr("Are power, space or remote hands billed apart, and at what price?"),
         {&inputOf<&Option::facilityPerMonth>(), option}},
        {reliability,
         Text::tr("How many GPU-hours pass between failures, and what goodput should we expect?"),
         {&inputOf<&Option::mtbfGpuHours>(), option}},
        {reliability,
         Text::tr("How are failures detected, which health checks run, and how long does detection take?"),
         {&inputOf<&Option::detectMinutes>(), option}},
        {reliability,
         Text::tr("How long does it take to replace a failed node?"),
         {&inputOf<&Option::repairHours>(), option}},
        {reliability, Text::tr("Are hot spares kept ready for us?"), {&inputOf<&Option::recovery>(), option}},
        {reliability,
         Text::tr("Do we pay for the spares, and for how many?"),
         {&inputOf<&Option::spareShare>(), option}},
        {reliability, Text::tr("How long does a job take to start?"), {&inputOf<&Option::restartMinutes>(), option}},
        {performance,
         Text::tr("Which interconnect joins the nodes, and who tunes NCCL for it?"),
         {&inputOf<&Option::interconnect>(), option}},
        {performance,
         Text::tr("Can we benchmark our own model, and how does it compare with our GPUs today?"),
         {&inputOf<&Option::speed>(), option}},
        {performance,
         Text::tr("What throughput does the storage sustain?"),
         {&inputOf<&Option::storageGbPerSecond>(), option}},
        {performance, Text::tr("What is the latency to our application?"), {&inputOf<&Option::latencyMs>(), option}},
        {service,
         Text::tr("What does support cost, and what does it cover?"),
         {&inputOf<&Option::supportRate>(), option}},
        {service,
         Text::tr("What uptime do you guarantee, and how often are jobs interrupted for maintenance or capacity?"),
         {&inputOf<&Option::interruptionsPerDay>(), option}},
        {service,
         Text::tr("How often is there no capacity when we ask for it?"),
         {&inputOf<&Option::availability>(), option}},
        {service,
         Text::tr("What do you operate, and what is left to our engineers?"),
         {&inputOf<&Option::minFte>(), option}},
        {service,
         Text::tr("How long does it take from signature until we can run?"),
         {&inputOf<&Option::leadMonths>(), option}},
        {compliance,
         Text::tr("Is the hardware ours alone, will you sign a BAA or DPA, and can we see physical access logs?"),
         {&inputOf<&Option::meets>(), option}},
        {compliance, Text::tr("In which region do our data and GPUs stay?"), {&inputOf<&Option::region>(), option}},
    };
    std::erase_if(all, [&](const VendorQuestion& question) { return !question.input.applies(scenario); });
    return all;
}

int unansweredCount(const Scenario& scenario, int option)
{
    return static_cast<int>(std::ranges::count_if(questionsFor(scenario, option), [&](const VendorQuestion& question) {
        return !isAnswered(scenario, question.input);
    }));
}

QString vendorRequest(const Scenario& scenario, int option)
{
    const Format format(scenario.currency);
    QStringList lines{Text::tr("We are comparing offers for %1 on average and %2 at peak. Please tell us:")
                          .arg(format.rounded(std::ceil(scenario.averageGpus()), Unit::Gpus),
                               format.rounded(roundUp(scenario.peakGpus()), Unit::Gpus))};
    const bool allAnswered = unansweredCount(scenario, option) == 0;
    QString topic;
    int number = 0;
    for (const VendorQuestion& question : questionsFor(scenario, option)) {
        if (!allAnswered && isAnswered(scenario, question.input))
            continue;
        if (std::exchange(topic, question.topic) != question.topic)
            lines << QString() << topic;
        lines << QStringLiteral("%1. %2").arg(QString::number(++number), question.text);
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace rackoner
