#include "model/text/token_text.h"

#include "model/base/built_in_words.h"
#include "model/base/format.h"
#include "model/base/text.h"

namespace rackoner {

namespace {

QString roughCount(const Format& format, double tokens)
{
    return format.count(QString::number(tokens, 'g', 2).toDouble());
}

QString breakEvenSentence(const TokenCosts& costs, const Format& format)
{
    const TokenCosts::Point& last = costs.points.back();
    if (costs.breakEven)
        return Text::tr("Self-hosting all of it pays from about %1 tokens a month.")
            .arg(roughCount(format, costs.breakEven->tokens));
    if (last.onOwnGpus && *last.onOwnGpus < costs.cheapestApiAt(last))
        return Text::tr("Self-hosting is cheaper at every volume shown.");
    return Text::tr("Even at %1 tokens a month, self-hosting is not cheaper.").arg(format.count(last.tokens));
}

} // namespace

QString sameModelCaveat()
{
    return Text::tr(
        "An API and self-hosting can be compared only for the same model, at the same precision and speed.");
}

QString tokenCostFinding(const Scenario& scenario, const TokenCosts& costs)
{
    const Format format(scenario.currency);
    const TokenCosts::Point& here = costs.points[costs.here];
    const auto price = [&](double perMillion) { return format.rounded(perMillion, Unit::Money); };
    if (!costs.apis.front().isAllowed)
        return Text::tr("No API meets the requirements of this work.");
    if (!here.onOwnGpus)
        return Text::tr("No way of self-hosting meets the requirements.");
    const double onApi = costs.cheapestApiAt(here);
    const int api = costs.apis[std::ranges::find(here.onApis, onApi) - here.onApis.begin()].option;
    QStringList sentences{
        Text::tr("At your %1 tokens a month, a million cost %2 on %3 and %4 self-hosted.")
            .arg(format.count(here.tokens), price(onApi), scenario.rowName(api), price(*here.onOwnGpus))};
    if (costs.mixPaysAt(here))
        sentences << Text::tr("A plan with both makes that %1.").arg(price(here.atBest.value_or(0)));
    sentences << breakEvenSentence(costs, format);
    if (costs.mixBreakEven && (!costs.breakEven || costs.mixBreakEven->tokens < costs.breakEven->tokens))
        sentences << Text::tr("With the peaks left on an API, it already pays at %1.")
                         .arg(roughCount(format, costs.mixBreakEven->tokens));
    return sentences.join(u' ');
}

QString tokenCostKey()
{
    return Text::tr(
               "Expected cost over the horizon, against the first month’s tokens. Self-hosting counts what this work adds to the best plan, with its staff and its move.") +
           u' ' + sameModelCaveat();
}

QString hostingLabel(Hosting hosting)
{
    return hosting == Hosting::Api       ? Text::tr("By the token")
           : hosting == Hosting::OwnGpus ? Text::tr("Self-hosted")
                                         : Text::tr("The best mix of both");
}

QString throughputText(const Throughput& throughput)
{
    const Format format({});
    const QString rate = format.typed(throughput.tokensPerGpuSecond, Unit::TokensPerSecond);
    const QString source = builtInWords(throughput.source.text);
    return throughput.outputTokens == 0 ? Text::tr("%1, in and out together. %2").arg(rate, source)
                                        : Text::tr("%1, in and out together, for requests of %3 in and %4 out. %2")
                                              .arg(rate, source, format.number(throughput.inputTokens, 0),
                                                   format.number(throughput.outputTokens, 0));
}

} // namespace rackoner
