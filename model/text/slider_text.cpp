#include "model/text/slider_text.h"

#include "model/analysis/tokens/token_volume.h"
#include "model/base/format.h"
#include "model/base/text.h"
#include "model/scenario/regulations.h"
#include "model/scenario/tokens.h"
#include "model/text/option_text.h"

namespace rackoner {
namespace {

QString gpuCount(const Format& format, double gpus)
{
    return format.number(gpus, gpus >= 10 ? 0 : gpus >= 0.1 ? 1 : 3);
}

QString runLengthCaption(const Evaluation& evaluation, const Format& format)
{
    const int w = evaluation.matrix.workload;
    if (evaluation.scenario.workloads[w].kind == WorkloadKind::Inference)
        return Text::tr("Run length does not affect inference");
    const auto worst = std::ranges::min_element(evaluation.options, {}, [&](const OptionResult& result) {
        return std::pair(!result.eligible(), result.goodput[w]);
    });
    const double lost = 1 - worst->goodput[w];
    if (lost < 0.0005)
        return Text::tr("No option loses hours to reruns");
    return Text::tr("Reruns waste %2 of the hours on %1")
        .arg(evaluation.nameOf(static_cast<int>(worst - evaluation.options.begin())), format.percent(lost));
}

bool holdsCapacity(const Scenario& scenario)
{
    return std::ranges::any_of(scenario.holdings(), [&](int held) { return scenario.options[held].isDedicated(); });
}

QString spendCaption(const Evaluation& evaluation, const Format& format)
{
    const Scenario& scenario = evaluation.scenario;
    const MonthlyBill& bill = evaluation.options[evaluation.today].statement.firstMonth;
    QStringList lines;
    const SmallList<int, 4> held = scenario.holdings();
    const double hours = monthlyGpuHours(scenario);
    const double price = pricePaid(scenario, scenario.largestWorkload());
    if (hours == 0)
        lines << Text::tr("It leaves campaigns out");
    else if (!canMove(scenario, Slider::Spend))
        lines << Text::tr("It cannot be set at a price of 0");
    else if (scenario.workloads.size() == 1 && scenario.apiInUseFor(0))
        lines << Text::tr("%1 tokens at %2 a million")
                     .arg(format.count(monthlyTokens(scenario, 0)),
                          format.rounded(netTokenPrice(scenario.options[scenario.apiInUseFor(0).value_or(0)],
                                                       scenario.workloads[0]),
                                         Unit::Money));
    else if (areAlike(hours * price, monthlySpend(scenario)))
        lines << Text::tr("%1 at %2").arg(format.rounded(hours, Unit::GpuHours), format.ofInput(price, Unit::Money));
    else
        lines << Text::tr("%1 at several prices").arg(format.rounded(hours, Unit::GpuHours));
    if (held.size() == 1 && scenario.options[held.front()].isOwned())
        lines << Text::tr("The hardware wears by %1 a month").arg(format.wholeMoney(bill.wear));
    else if (holdsCapacity(scenario))
        lines << Text::tr("The real GPU bill is %1 a month").arg(format.wholeMoney(bill.gpus - bill.wear));
    lines << Text::tr("%1 a month all in, today").arg(format.wholeMoney(bill.total()));
    return lines.join(u'\n');
}

} // namespace

QString sliderValueText(const Scenario& scenario, Slider slider, double value)
{
    if (slider == Slider::Compliance)
        return labelOf(choiceOf(static_cast<ComplianceLevel>(std::lround(value))));
    const auto measuredIt = [value](const Workload& each) {
        return each.utilization == value && each.usesMeasuredCurve();
    };
    const Format format(scenario.currency);
    // Nobody typed a measured figure, so it has no digits that they would miss.
    return slider == Slider::Utilization && std::ranges::any_of(scenario.workloads, measuredIt)
               ? format.rounded(value, inputOf(slider).unit)
               : format.ofInput(value, inputOf(slider).unit);
}

QString sliderLabel(const Scenario& scenario, Slider slider)
{
    if (slider == Slider::Spend &&
        std::ranges::any_of(scenario.holdings(), [&](int held) { return scenario.options[held].isApi(); }))
        return Text::tr("Monthly spend");
    if (slider == Slider::Spend && holdsCapacity(scenario))
        return Text::tr("Spend on GPUs in use");
    return inputOf(slider).label();
}

QString sliderCaption(const Evaluation& evaluation, Slider slider)
{
    const Scenario& scenario = evaluation.scenario;
    const Format format(scenario.currency);
    switch (slider) {
    case Slider::Utilization: {
        const Workload& workload = scenario.workloads[evaluation.matrix.workload];
        return (workload.usesMeasuredCurve()  ? Text::tr("Measured: %1 of %2 GPUs")
                : workload.measured.isEmpty() ? Text::tr("%1 GPUs, and %2 at peak")
                                              : Text::tr("Formula, not measured: %1 of %2 GPUs"))
            .arg(gpuCount(format, workload.averageGpus), gpuCount(format, workload.peakGpus()));
    }
    case Slider::RunLength:
        return runLengthCaption(evaluation, format);
    case Slider::Spend:
        return spendCaption(evaluation, format);
    case Slider::Compliance:
        break;
    }
    const Workload& strictest = *std::ranges::max_element(scenario.workloads, {}, &Workload::compliance);
    if (strictest.compliance > scenario.requirements.compliance)
        return Text::tr("%1 itself requires “%2”")
            .arg(strictest.displayName(), labelOf(choiceOf(strictest.compliance)));
    return complianceMeaning(scenario.requirements.compliance);
}

QString flipSentence(const Scenario& scenario, const std::optional<Flip>& flip)
{
    if (!flip)
        return Text::tr("No single slider changes the verdict.");
    const QString value = sliderValueText(scenario, flip->slider, flip->to);
    const auto say = [&](const QString& wins, const QString& nothingEligible) {
        return flip->winner ? wins.arg(value, inSentence(planName(scenario, *flip->winner)))
                            : nothingEligible.arg(value);
    };
    switch (flip->slider) {
    case Slider::Utilization:
        return say(flip->leavesMeasuredCurve
                       ? Text::tr("Nearest change: with the formula’s curve at %1 utilization, %2 wins.")
                       : Text::tr("Nearest change: at %1 utilization, %2 wins."),
                   Text::tr("Nearest change: at %1 utilization, no option is eligible."));
    case Slider::RunLength:
        return say(Text::tr("Nearest change: with runs of %1, %2 wins."),
                   Text::tr("Nearest change: with runs of %1, no option is eligible."));
    case Slider::Spend:
        return say(Text::tr("Nearest change: at %1 a month, %2 wins."),
                   Text::tr("Nearest change: at %1 a month, no option is eligible."));
    case Slider::Compliance:
        break;
    }
    return say(Text::tr("Nearest change: with compliance at “%1”, %2 wins."),
               Text::tr("Nearest change: with compliance at “%1”, no option is eligible."));
}

QString crossoverText(const Scenario& scenario, const Crossover& crossover, Unit unit)
{
    const QString value = Format(scenario.currency).rounded(crossover.at, unit);
    const QString above = inSentence(scenario.rowName(crossover.cheaperAbove));
    const QString below = inSentence(scenario.rowName(crossover.cheaperBelow));
    return Text::tr("%1 beats %2 from\u00a0%3").arg(above, below, value);
}

QString heldSentence(const Parameter& parameter)
{
    if (const auto held = parameter.held())
        return held == Hold::Spend ? Text::tr("Spend stays the same, so a lower utilization means a higher peak.")
                                   : Text::tr("The peak stays the same, so a lower utilization means less spend.");
    if (parameter.is(Slider::Spend))
        return Text::tr("Utilization stays the same, so more spend means a higher peak.");
    return Text::tr("Everything else stays the same.");
}

QString costCurveTitle(Slider slider)
{
    return slider == Slider::Utilization ? Text::tr("Cost against utilization")
           : slider == Slider::Spend     ? Text::tr("Cost against spend")
                                         : Text::tr("Cost against run length");
}

QString costCurveSubtitle(const Scenario& scenario, Slider slider, const Steering& steering)
{
    if (scenario.finance.demandUncertainty > 0 &&
        !(slider == Slider::Utilization && scenario.workloads[steering.workload].usesMeasuredCurve()))
        return slider == Slider::Spend ? Text::tr("Expected cost of a useful GPU-hour, at the same utilization")
               : slider == Slider::Utilization && steering.hold == Hold::Peak
                   ? Text::tr("Expected cost, discounted, at the same peak")
                   : Text::tr("Expected cost of the same work, discounted, at the same spend");
    if (slider == Slider::Spend)
        return Text::tr("Present cost of a useful GPU-hour, at the same utilization");
    if (slider == Slider::RunLength)
        return Text::tr("Present (discounted) cost, at the same spend");
    if (scenario.workloads[steering.workload].usesMeasuredCurve())
        return Text::tr("As measured where you are, and by the formula elsewhere");
    return steering.hold == Hold::Spend ? Text::tr("Present (discounted) cost of the same work, at the same spend")
                                        : Text::tr("Present (discounted) cost, at the same peak");
}

} // namespace rackoner
