#include "model/text/option_text.h"

#include "model/base/built_in_words.h"
#include "model/base/text.h"
#include "model/scenario/edits/currency.h"
#include "model/scenario/edits/edits.h"

namespace rackoner {
namespace {

/// For the gates that test a place against a workload. Each sentence has a second form, for another option's place.
QString hostReason(const Evaluation& evaluation, bool own, const Exclusion& exclusion)
{
    const Scenario& scenario = evaluation.scenario;
    const Format format(scenario.currency);
    const Option& host = scenario.options[exclusion.host];
    const Workload& workload = scenario.workloads[exclusion.workload];
    const QString work = workload.displayName();
    const auto say = [&](const QString& ofItself, const QString& ofHost, const auto&... values) {
        return own ? ofItself.arg(values...) : ofHost.arg(values..., host.displayName());
    };
    const auto actual = [&](Unit unit) { return format.typed(exclusion.actual, unit); };
    const auto limit = [&](Unit unit) { return format.typed(exclusion.limit, unit); };

    switch (exclusion.gate) {
    case Gate::Compliance:
        return say(Text::tr("It does not meet “%1”."), Text::tr("It sends work to %2, which does not meet “%1”."),
                   labelOf(choiceOf(scenario.requiredBy(workload))));
    case Gate::Residency:
        return say(Text::tr("It is not in an allowed region (%1)."),
                   Text::tr("It sends work to %2, which is not in an allowed region (%1)."),
                   oneLine(scenario.requirements.regions.join(u", ")));
    case Gate::Latency:
        return say(Text::tr("Its latency is %1, and %2 allows %3."),
                   Text::tr("It sends work to %4, whose latency is %1, and %2 allows %3."), actual(Unit::Milliseconds),
                   work, limit(Unit::Milliseconds));
    case Gate::Preemption:
        return say(Text::tr("It is spot capacity, and %1 may not be interrupted."),
                   Text::tr("It sends work to spot capacity on %2, and %1 may not be interrupted."), work);
    case Gate::Hardware:
        if (exclusion.runsNothing && host.isApi())
            return Text::tr(
                "An API can run only inference of the same model whose throughput is known, and there is none.");
        if (exclusion.runsNothing)
            return Text::tr("None of the work that it serves can run on its GPU model.");
        if (exclusion.jobTooLarge)
            return say(Text::tr("Its jobs stop at %1, and %2 needs %3."),
                       Text::tr("It sends work to %4, whose jobs stop at %1, and %2 needs %3."), actual(Unit::Gpus),
                       work, limit(Unit::Gpus));
        return say(Text::tr("Its GPUs have %1, and %2 needs %3."),
                   Text::tr("It sends work to %4, whose GPUs have %1, and %2 needs %3."), actual(Unit::Gigabytes), work,
                   limit(Unit::Gigabytes));
    default:
        return say(Text::tr("%1 would be interrupted too often ever to finish."),
                   Text::tr("It sends work to %2, where %1 would be interrupted too often ever to finish."), work);
    }
}

} // namespace

QString optionLetter(int option)
{
    constexpr int letters = 26;
    const QString last(QChar(u'A' + option % letters));
    return option < letters ? last : QChar(u'A' + option / letters - 1) + last;
}

QString optionLabel(const Scenario& scenario, int row)
{
    if (scenario.moves(row) || !scenario.leaderOf(row))
        return scenario.rowName(row);
    return (row == scenario.todayRow()                                           ? Text::tr("%1 (today)")
            : scenario.options[row].isElastic() || !scenario.options[row].renews ? Text::tr("%1, with no renewals")
                                                                                 : Text::tr("Renew only %1"))
        .arg(scenario.rowName(row));
}

QString planName(const Scenario& scenario, int row)
{
    return row == scenario.todayRow() ? scenario.rowName(row) : optionLabel(scenario, row);
}

bool namesVendor(const Option& option)
{
    return !oneLine(option.provider).isEmpty() && !isBuiltIn(option.provider);
}

QString runwayMonths(const Format& format, double months)
{
    return format.rounded(std::floor(months * 10 + countTolerance) / 10, Unit::Months);
}

QString quotedPriceText(const Scenario& scenario, const Option& option, double price)
{
    const Format format(currencyOfQuote(scenario, option));
    price /= rateOfQuote(scenario, option);
    if (option.isOwned())
        return Text::tr("%1 a node").arg(format.wholeMoney(price));
    if (option.isApi())
        return (option.pricePerMillionOutput > 0 ? Text::tr("%1 for a million output tokens")
                                                 : Text::tr("%1 for a million input tokens"))
            .arg(format.ofInput(price, Unit::Money));
    const QString pattern = option.quotedPer == QuoteUnit::GpuHour    ? Text::tr("%1 a GPU-hour")
                            : option.quotedPer == QuoteUnit::NodeHour ? Text::tr("%1 a node-hour")
                                                                      : Text::tr("%1 a node-month");
    return pattern.arg(format.ofInput(price * gpuHoursInQuote(option), Unit::Money));
}

QString roundQuoteText(const Scenario& scenario, const Option& option, double price)
{
    const double unit = inUnitsOfQuote(scenario, option);
    const double step = price > 0 ? thirdDigitOf(price * unit) : 1;
    return quotedPriceText(scenario, option, std::floor(price * unit / step + countTolerance) * step / unit);
}

QString gateNames(const Appraisal& appraisal)
{
    QStringList names;
    for (const Exclusion& exclusion : appraisal.exclusions)
        names << labelOf(choiceOf(exclusion.gate));
    return listed(names);
}

QString exclusionReason(const Evaluation& evaluation, int option, const Exclusion& exclusion)
{
    const Format format(evaluation.scenario.currency);
    const auto both = [&](const QString& sentence, Unit unit) {
        // Rounding must not make the two look equal.
        const bool close = format.rounded(exclusion.actual, unit) == format.rounded(exclusion.limit, unit);
        return close ? sentence.arg(format.typed(exclusion.actual, unit), format.typed(exclusion.limit, unit))
                     : sentence.arg(format.rounded(exclusion.actual, unit), format.rounded(exclusion.limit, unit));
    };
    switch (exclusion.gate) {
    case Gate::Staff:
        return both(Text::tr("It takes %1, and the limit is %2."), Unit::People);
    case Gate::Upfront:
        return both(Text::tr("It takes %1 up front, and the limit is %2."), Unit::Money);
    case Gate::Term:
        return both(Text::tr("Its term is %1, and the limit is %2."), Unit::Months);
    case Gate::Budget:
        return both(Text::tr("Its dearest year takes %1, and the limit is %2."), Unit::Money);
    case Gate::Runway:
        if (exclusion.cannotSign)
            return Text::tr("The cash on hand cannot pay what is due at signature.");
        return Text::tr("The cash lasts %1 under it, and must last %2.")
            .arg(runwayMonths(format, exclusion.actual), format.rounded(exclusion.limit, Unit::Months));
    case Gate::RuledOut:
        if (exclusion.host != option)
            return Text::tr("It would send work to %1, which you have ruled out.")
                .arg(evaluation.nameOf(exclusion.host));
        return Text::tr("You ruled it out: “%1”.").arg(oneLine(evaluation.scenario.options[option].ruledOut));
    case Gate::Unserved:
        return Text::tr("It is too small: up to %1 of the work has nowhere to run.")
            .arg(format.percent(exclusion.actual));
    case Gate::NeverStarts:
        return both(Text::tr("It would start after %1, and the horizon is only %2."), Unit::Months);
    default:
        return hostReason(evaluation, exclusion.host == option, exclusion);
    }
}

QString exclusionText(const Evaluation& evaluation, int option)
{
    const OptionResult& result = evaluation.options[option];
    QStringList sentences;
    for (const Exclusion& exclusion : result.exclusions)
        sentences << exclusionReason(evaluation, option, exclusion);
    if (const auto winner = evaluation.verdict.winner; winner && !result.eligible()) {
        const double forgone = evaluation.options[*winner].expectedCost - result.expectedCost;
        sentences << (costsMore(forgone, 0)
                          ? Text::tr("Excluding it costs %1.").arg(Format(evaluation.scenario.currency).money(forgone))
                          : Text::tr("It would not be the cheapest anyway."));
    }
    return sentences.join(u' ');
}

QString extraCostText(const Format& format, double dearer, double cheaper)
{
    const std::optional<double> share = extraShare(dearer, cheaper);
    if (!share || *share < 0.0005 || *share > 100)
        return format.money(dearer - cheaper);
    // Near the line between a close call and a clear lead, whole percent would hide which side it is on.
    return *share < 0.1 ? format.typed(std::round(*share * 1000) / 1000, Unit::Share) : format.percent(*share);
}

QString paybackText(const Format& format, const std::optional<Payback>& payback)
{
    if (!payback)
        return Text::tr("Never", "payback");
    if (payback->months == 0)
        return Text::tr("At once", "payback");
    //: A payback time in months.
    return Text::tr("%1 mo").arg(format.number(std::max(0.1, payback->months), 1));
}

bool hasRunningContracts(const Scenario& scenario)
{
    return std::ranges::any_of(scenario.holdings(), [&](int held) { return scenario.options[held].heldUntil() > 0; });
}

QString committedLabel(const Scenario& scenario)
{
    return hasRunningContracts(scenario) ? Text::tr("Newly committed") : Text::tr("Committed");
}

QString costLabel(const Scenario& scenario)
{
    return scenario.finance.demandUncertainty > 0 ? Text::tr("Expected cost") : Text::tr("Present cost");
}

} // namespace rackoner
