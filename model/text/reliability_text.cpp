#include "model/text/reliability_text.h"

#include "model/base/text.h"
#include "model/text/calendar.h"
#include "model/text/option_text.h"

namespace rackoner {
namespace {

TextTable::Cell shareCell(const Format& format, double share)
{
    // Three digits would show 99.96% as all.
    return {format.typed(share > 0.999 ? std::round(share * 1e4) / 1e4 : std::round(share * 1e3) / 1e3, Unit::Share),
            format.typed(share, Unit::Share)};
}

TextTable::Cell goodputCell(const Format& format, double goodput, Topic topic)
{
    topic.kind = Topic::Kind::Goodput;
    return explained(shareCell(format, goodput), topic);
}

QList<TextTable::Cell> lossCells(const Format& format, const Reliability& reliability, Topic topic)
{
    const double hours = reliability.lostHours(topic.loss);
    topic.kind = Topic::Kind::LostHours;
    const TextTable::Cell inHours =
        explained({hours > 0 ? format.number(hours, hours < 10 ? 1 : 0) : noValue, format.number(hours, 2)}, topic);
    topic.kind = Topic::Kind::LostCost;
    return {inHours, explained(wholeMoneyCell(format, reliability.lostCost(topic.loss)), topic)};
}

QString priceText(const Format& format, const Option& option, double price)
{
    return option.isOwned() ? Text::tr("%1 a node").arg(format.wholeMoney(price))
                            : Text::tr("%1 a GPU-hour").arg(format.exactMoney(price));
}

/// What an option pays for its failure response.
QString responsePrice(const Format& format, const Option& option)
{
    QStringList parts;
    if (option.isFaultTolerant() && option.toleranceOverhead > 0)
        parts << Text::tr("%1 slower").arg(format.rounded(option.toleranceOverhead, Unit::Share));
    if (option.isFaultTolerant() && option.toleranceMemoryShare > 0)
        parts << Text::tr("%1 of memory").arg(format.rounded(option.toleranceMemoryShare, Unit::Share));
    if (option.spareShare > 0)
        parts << Text::tr("%1 idle GPUs").arg(format.rounded(option.spareShare, Unit::Share));
    if (option.isFaultTolerant() && option.licencePerGpuHour > 0)
        parts << Text::tr("%1 licence").arg(format.typed(option.licencePerGpuHour, Unit::MoneyPerGpuHour));
    if (option.recovery == Recovery::ColdSpare && option.repairHours > 0)
        parts << Text::tr("Waits %1 for each repair").arg(durationText(format, option.repairHours));
    if (option.recovery == Recovery::HotSpare && parts.isEmpty())
        parts << Text::tr("The provider’s spares");
    return parts.isEmpty() ? noValue : parts.join(u" · ");
}

} // namespace

std::vector<Reliability> reliabilities(const Evaluation& evaluation, int workload)
{
    const Forecast forecast(evaluation.scenario);
    std::vector<Reliability> all;
    all.reserve(evaluation.options.size());
    for (int o = 0; o < forecast.optionCount(); ++o)
        all.push_back(reliabilityOf(forecast, evaluation.options[o], o, workload));
    return all;
}

QString lossSentence(const Evaluation& evaluation, const std::vector<Reliability>& all, int option, int workload)
{
    const Format format(evaluation.scenario.currency);
    const Reliability& own = all[option];
    const QString work = evaluation.scenario.workloads[workload].displayName();
    const QString name = evaluation.nameOf(option);
    if (!own.runsThere)
        return Text::tr("%1 does not run on %2.").arg(work, name);
    if (own.share({}) <= 0)
        return Text::tr("%1 loses no hours on %2, which is taken never to fail.").arg(work, name);
    const Loss largest = std::ranges::max(allLosses, {}, [&](Loss loss) { return own.shares[loss]; });
    return Text::tr("On %1, %2 loses %3 of its GPU-hours, or %4 a month. The largest cause: %5.")
        .arg(name, work, format.percent(own.share({})), format.money(own.lostCost({})), labelOf(choiceOf(largest)));
}

TextTable goodputTable(const Evaluation& evaluation, const std::vector<Reliability>& all, int workload)
{
    const Format format(evaluation.scenario.currency);
    TextTable table{{{Text::tr("Option"), TextTable::Align::Left},
                     {Text::tr("Goodput")},
                     {Text::tr("Interrupted every")},
                     {Text::tr("Hours lost")},
                     {Text::tr("Money lost")}}};
    for (const int o : evaluation.optionsByRank()) {
        const Reliability& own = all[o];
        const Topic topic{.kind = Topic::Kind::TimeBetweenFailures, .option = o, .workload = workload};
        TextTable::Row row = optionRow(evaluation, o);
        if (o != evaluation.today)
            row.cells.front().text = evaluation.nameOf(o);
        row.cells << goodputCell(format, own.goodput, topic)
                  << explained({own.failuresPerHour > 0 ? durationText(format, 1 / own.failuresPerHour)
                                                        : Text::tr("never", "how often a job is interrupted")},
                               topic);
        table.rows << row;
        table.rows.back().cells << (own.runsThere ? lossCells(format, own, topic)
                                                  : QList<TextTable::Cell>{{Text::tr("not there")}, {noValue}});
    }
    return table;
}

TextTable lossTable(const Evaluation& evaluation, const Reliability& reliability, int option, int workload)
{
    const Format format(evaluation.scenario.currency);
    TextTable table{{{Text::tr("Cause"), TextTable::Align::Left},
                     {Text::tr("Share")},
                     {Text::tr("GPU-hours")},
                     {Text::tr("Cost")}}};
    const auto add = [&](const QString& label, std::optional<Loss> loss) {
        const Topic topic{.kind = Topic::Kind::LostHours, .option = option, .workload = workload, .loss = loss};
        const double share = reliability.share(loss);
        TextTable::Row row{
            {{label},
             share >= 0.001 ? shareCell(format, share) : TextTable::Cell{share > 0 ? format.percent(share) : noValue}},
            loss ? TextTable::RowKind::Plain : TextTable::RowKind::Strong};
        if (reliability.runsThere)
            row.cells << lossCells(format, reliability, topic);
        else
            row.cells << TextTable::Cell{noValue} << TextTable::Cell{noValue};
        row.cells[1].topic = row.cells[2].topic;
        table.rows << row;
    };
    for (const Loss loss : allLosses)
        add(labelOf(choiceOf(loss)), loss);
    add(Text::tr("All that is lost"), std::nullopt);
    return table;
}

TextTable stackTable(const Evaluation& evaluation, const QList<int>& options)
{
    const Format format(evaluation.scenario.currency);
    TextTable table{{{{}, TextTable::Align::Left}}};
    for (const int o : options)
        table.columns.append({evaluation.nameOf(o)});
    const auto add = [&](const QString& label, TextTable::RowKind kind, const auto& cellOf) {
        TextTable::Row& row = table.rows.emplace_back(TextTable::Row{{{label}}, kind});
        for (const int o : options)
            row.cells << cellOf(o, evaluation.options[o].statement);
    };
    for (const StackPart part : allStackParts) {
        add(labelOf(choiceOf(part)), TextTable::RowKind::Plain, [&](int o, const Statement& statement) {
            return explained(wholeMoneyCell(format, costOf(part, statement.totals)),
                             {.kind = Topic::Kind::Stack, .option = o, .part = part});
        });
    }
    add(Text::tr("Total"), TextTable::RowKind::Strong, [&](int o, const Statement& statement) {
        return explained(wholeMoneyCell(format, statement.total),
                         {Topic::Kind::Cash, o, 0, evaluation.scenario.finance.horizonMonths});
    });
    return table;
}

QString stackKey(const Scenario& scenario)
{
    return Text::tr(
        "Cash over %n month(s), not discounted. GPUs include idle capacity and spares. The rest is compliance, today’s bill until cutover, leaving and credits.",
        nullptr, scenario.finance.horizonMonths);
}

TextTable stickerTable(const StickerComparison& comparison, const Evaluation& atOnePrice)
{
    const Format format(atOnePrice.scenario.currency);
    TextTable table{{{Text::tr("Option"), TextTable::Align::Left},
                     {Text::tr("Sticker price")},
                     {Text::tr("Useful share")},
                     {Text::tr("Per useful GPU-hour")},
                     {costLabel(atOnePrice.scenario)}}};
    for (const int o : {comparison.reliable, comparison.other}) {
        const OptionResult& result = atOnePrice.options[o];
        const Option& option = atOnePrice.scenario.options[o];
        table.rows.append(
            {{{optionLabel(atOnePrice.scenario, o), {}, o},
              {option.isOwned() ? format.wholeMoney(option.netPrice()) : format.exactMoney(option.netPrice())},
              shareCell(format, o == comparison.reliable ? comparison.reliableShare : comparison.otherShare),
              explained({format.exactMoney(result.costPerUsefulGpuHour)},
                        {.kind = Topic::Kind::PerUsefulHour, .option = o, .variant = 0}),
              explained(moneyCell(format, result.expectedCost),
                        {.kind = Topic::Kind::ExpectedCost, .option = o, .variant = 0})}});
    }
    return table;
}

QStringList stickerSentences(const Scenario& scenario, const StickerComparison& comparison,
                             const Evaluation& atOnePrice)
{
    const Format format(scenario.currency);
    const Option& reliable = scenario.options[comparison.reliable];
    const Option& other = scenario.options[comparison.other];
    const double least = atOnePrice.options[comparison.reliable].expectedCost;
    const double cost = atOnePrice.options[comparison.other].expectedCost;
    const QString price = priceText(format, reliable, reliable.netPrice());
    QStringList sentences;
    if (!comparison.samePrice)
        sentences << Text::tr("One is bought and the other rented, so each keeps its own price.");
    else if (costsMore(cost, least))
        sentences << Text::tr("At one sticker price of %1, %2 costs %3 more than %4.")
                         .arg(price, other.displayName(), extraCostText(format, cost, least), reliable.displayName());
    else if (costsMore(least, cost))
        sentences << Text::tr("At one sticker price of %1, %2 costs %3 more than %4, for reasons other than failures.")
                         .arg(price, reliable.displayName(), extraCostText(format, least, cost), other.displayName());
    else
        sentences << Text::tr("At one sticker price of %1, both cost the same.").arg(price);
    sentences << (comparison.breakEven
                      ? Text::tr("%1 would break even at %2, and asks %3.")
                            .arg(other.displayName(), priceText(format, other, *comparison.breakEven),
                                 priceText(format, other, other.netPrice()))
                      : Text::tr("No price for its GPUs would make %1 cost the same.").arg(other.displayName()));
    return sentences;
}

QString intervalSentence(const Workload& workload, const Option& option, const std::optional<IntervalCurve>& curve)
{
    const Format format({});
    if (!curve)
        return workload.kind == WorkloadKind::Inference
                   ? Text::tr("Inference needs no checkpoints: a failed replica just leaves the rotation.")
                   : Text::tr("Fault-tolerant training loses no work, so checkpoints do not change its goodput.");
    if (failuresPerHour(workload, option) == 0)
        return Text::tr("Nothing fails on %1, so checkpoints only cost time.").arg(option.displayName());
    if (curve->writeHours == 0)
        return Text::tr(
            "Checkpoints are taken to cost no time, so more is always better. Enter their size or their write time.");
    if (workload.optimizeCheckpoints)
        return Text::tr("With a write time of %1, a checkpoint every %2 is best on %3, and is in use.")
            .arg(durationText(format, curve->writeHours), durationText(format, curve->bestHours), option.displayName());
    return Text::
        tr("With a write time of %1, a checkpoint every %2 is best on %3. It gives a goodput of %4, against %5 now.")
            .arg(durationText(format, curve->writeHours), durationText(format, curve->bestHours), option.displayName(),
                 shareCell(format, curve->bestGoodput).text, shareCell(format, goodput(workload, option)).text);
}

TextTable responseTable(const std::vector<ResponseOutcome>& outcomes, int option, int workload)
{
    const Format format(outcomes.front().scenario.currency);
    TextTable table{{{Text::tr("Response"), TextTable::Align::Left},
                     {Text::tr("Its price"), TextTable::Align::Left},
                     {Text::tr("Goodput")},
                     {costLabel(outcomes.front().scenario)},
                     {Text::tr("Against now")}}};
    for (int i = 0; i < countOf(outcomes); ++i) {
        const ResponseOutcome& outcome = outcomes[i];
        const Option& there = outcome.scenario.options[option];
        const QString name = outcome.response ? labelOf(choiceOf(*outcome.response)) : Text::tr("As it is now");
        const bool isRuledOutByIt = outcome.appraisal.exclusions.size() > outcomes.front().appraisal.exclusions.size();
        const Topic topic{.option = option, .workload = workload, .variant = i};
        table.rows.append(
            {{{name},
              {isRuledOutByIt ? Text::tr("Excluded: %1").arg(gateNames(outcome.appraisal))
                              : responsePrice(format, there)},
              goodputCell(format, goodput(outcome.scenario.workloads[workload], there), topic),
              explained(moneyCell(format, outcome.appraisal.expectedCost), topic),
              changeCell(format, outcome.appraisal.expectedCost - outcomes.front().appraisal.expectedCost)},
             i == 0           ? TextTable::RowKind::Strong
             : isRuledOutByIt ? TextTable::RowKind::Muted
                              : TextTable::RowKind::Plain});
    }
    return table;
}

QString responseSentence(const std::vector<ResponseOutcome>& outcomes, int option)
{
    const ResponseOutcome& now = outcomes.front();
    const ResponseOutcome* best = &now;
    for (const ResponseOutcome& outcome : outcomes) {
        if (outcome.appraisal.exclusions.size() <= now.appraisal.exclusions.size() &&
            costsMore(best->appraisal.expectedCost, outcome.appraisal.expectedCost))
            best = &outcome;
    }
    const QString name = now.scenario.options[option].displayName();
    if (!best->response)
        return Text::tr("No other failure response would cost less on %1.").arg(name);
    return Text::tr("On %1, the cheapest failure response is “%2”, which saves %3.")
        .arg(name, labelOf(choiceOf(*best->response)),
             Format(now.scenario.currency).money(now.appraisal.expectedCost - best->appraisal.expectedCost));
}

QString responseKey()
{
    return Text::tr(
        "Each does the same useful work, sized afresh. Lost hours that fit into idle capacity cost nothing more. Checkpointless training is offered only on AWS’s SageMaker HyperPod. Its overhead and memory, and TorchPass’s licence, are assumed.");
}

QString spareSentence(const Scenario& scenario, int option, const SparePool& pool)
{
    const Format format(scenario.currency);
    if (pool.gpus == 0)
        return Text::tr("%1 needs no spares, since nothing there is ever under repair.")
            .arg(scenario.options[option].displayName());
    const QString working = format.rounded(std::round(pool.workingGpus), Unit::Gpus);
    if (pool.share >= 1)
        return Text::tr("With %1 at work, a useful pool would be as large as the fleet.").arg(working);
    QStringList sentences{Text::tr("With %1 at work, a pool of %2 (%3) has a spare ready for %4 of failures.")
                              .arg(working, format.rounded(pool.gpus, Unit::Gpus),
                                   format.rounded(pool.share, Unit::Share), format.percent(1 - acceptedSpareRisk))};
    if (pool.underRepair >= 0.1)
        sentences << Text::tr("On average, %1 failures are under repair at once.")
                         .arg(format.rounded(pool.underRepair, Unit::None));
    return sentences.join(u' ');
}

} // namespace rackoner
