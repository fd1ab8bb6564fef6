#include "ui/charts/reliability_charts.h"

#include "model/base/text.h"
#include "model/costs/ledger/statement.h"
#include "model/text/calendar.h"
#include "ui/charts/chart_options.h"
#include "ui/charts/cost_bars.h"
#include "ui/style/theme.h"

namespace rackoner {
namespace {

/// None is an option's colour. Neighbours differ in lightness.
constexpr std::array<QRgb, allLosses.size()> lossColors{0x27365c, 0x9ec9c4, 0x6b5b95, 0xb42318,
                                                        0xd8c08a, 0x3f7471, 0x8494b8};
constexpr std::array<QRgb, allStackParts.size()> stackColors{0x27365c, 0x9ec9c4, 0x2f6fa8, 0xb9c7ee, 0x3f7471, 0xb42318,
                                                             0x6b5b95, 0xe3a9a0, 0x5e4b3c, 0xd8c08a, 0xc9ced8};

template <typename Enum, size_t count>
QList<BarPart> partsOf(const std::array<QRgb, count>& colors, std::initializer_list<std::pair<Enum, Slant>> hatched)
{
    QList<BarPart> parts;
    for (size_t i = 0; i < count; ++i)
        parts.append({labelOf(choiceOf(static_cast<Enum>(i))), legible(colors[i])});
    for (const auto& [part, slant] : hatched)
        parts[static_cast<int>(part)].hatching = slant;
    return parts;
}

QList<int> offersShown(const Evaluation& evaluation, int focus)
{
    return chartOptions(evaluation.optionsByRank(), evaluation.scenario.mainOption(evaluation.today), focus);
}

Curve lineOf(const GoodputCurve& curve, const QString& label, int option, Curve::Weight weight)
{
    return {label,
            option,
            optionColor(option),
            weight,
            {curve.at.begin(), curve.at.end()},
            {curve.goodput.begin(), curve.goodput.end()}};
}

PlotContent goodputPlot(const QList<Curve>& curves, const TickWriter& writeX)
{
    const Format format({});
    PlotContent content;
    content.curves = curves;
    content.hoverXs = curves.front().x;
    double lowest = 1;
    double highest = 0;
    for (const Curve& curve : curves) {
        lowest = std::min(lowest, std::ranges::min(curve.y));
        highest = std::max(highest, std::ranges::max(curve.y));
    }
    content.mustShow = highest;
    content.y = roundAxis(std::min(lowest, 0.99), 1, [&](double share) { return format.typed(share, Unit::Share); });
    content.hover = [format, curves, writeX](int i) {
        QList<HoverLine> lines;
        for (const Curve& curve : curves)
            lines.prepend({curve.color,
                           curve.label.isEmpty() ? Text::tr("Goodput") : curve.label,
                           {format.rounded(curve.y[i], Unit::Share)},
                           curve.weight == Curve::Weight::Strong});
        return Hover{writeX(curves.front().x[i]), lines};
    };
    return content;
}

} // namespace

QList<BarPart> lossParts()
{
    return partsOf<Loss>(lossColors, {{Loss::Redone, Slant::Rising}, {Loss::Spares, Slant::Falling}});
}

void showLosses(StackedBars& chart, const Evaluation& evaluation, const std::vector<Reliability>& all, int focus,
                Axes axes)
{
    const Format format(evaluation.scenario.currency);
    QList<StackedBar> bars;
    for (const int o : offersShown(evaluation, focus)) {
        StackedBar& bar = bars.emplace_back(barFor(evaluation, o, focus));
        for (const double share : all[o].shares.values) {
            bar.lengths << share;
            bar.partTexts << (share > 0 ? format.rounded(share, Unit::Share) : QString());
        }
        bar.total = all[o].share({});
        bar.totalText = format.rounded(bar.total, Unit::Share);
    }
    chart.setBars(
        bars, [&](double share) { return format.typed(share, Unit::Share); }, axes);
}

QList<BarPart> stackParts()
{
    return partsOf<StackPart>(stackColors, {{StackPart::GoodputLoss, Slant::Rising}});
}

void showStack(StackedBars& chart, const Evaluation& evaluation, int focus, Axes axes)
{
    const Format format(evaluation.scenario.currency);
    QList<StackedBar> bars;
    for (const int o : chartOptions(evaluation.order, evaluation.today, focus)) {
        const Statement& statement = evaluation.options[o].statement;
        StackedBar& bar = bars.emplace_back(barFor(evaluation, o, focus));
        const auto costs = netCostsOf(allStackParts, statement.totals);
        bar.lengths = {costs.begin(), costs.end()};
        bar.total = statement.total;
        bar.totalText = format.money(bar.total);
        for (const StackPart part : allStackParts) {
            const double cost = costOf(part, statement.totals);
            bar.partTexts << (costsMore(std::abs(cost), 0) ? format.wholeMoney(cost) : QString());
        }
    }
    chart.setBars(
        bars, [&](double value) { return format.shortMoney(value); }, axes);
}

PlotContent jobSizeChart(const Evaluation& evaluation, int workload, int focus)
{
    const Format format({});
    const Workload& work = evaluation.scenario.workloads[workload];
    QList<Curve> curves;
    for (const int o : offersShown(evaluation, focus)) {
        const Curve curve = lineOf(goodputByJobSize(work, evaluation.scenario.options[o]), evaluation.nameOf(o), o,
                                   o == focus ? Curve::Weight::Strong : Curve::Weight::Plain);
        curves.insert(o == focus ? curves.size() : 0, curve);
    }
    PlotContent content =
        goodputPlot(curves, [format](double gpus) { return format.rounded(std::round(gpus), Unit::Gpus); });
    content.x = scaleAxis(jobSizeScale(work), [&](double gpus) { return format.number(gpus, 2); });
    content.here = {jobGpus(work), Text::tr("Your job: %1").arg(format.rounded(jobGpus(work), Unit::Gpus))};
    return content;
}

PlotContent intervalChart(const IntervalCurve& curve, int option)
{
    const TickWriter write = [format = Format({})](double hours) { return durationText(format, hours); };
    Curve line = lineOf(curve, {}, option, Curve::Weight::Strong);
    line.option.reset();
    PlotContent content = goodputPlot({line}, write);
    const QList<double> ticks =
        curve.scale.high <= 2 * hoursPerDay
            ? QList{1 / minutesPerHour, 5 / minutesPerHour, 0.25, 1.0, 4.0, hoursPerDay}
            : QList{1 / minutesPerHour, 10 / minutesPerHour, 1.0, 6.0, 2 * hoursPerDay, 30 * hoursPerDay};
    content.x = fixedAxis(curve.scale.low, curve.scale.high, true, ticks, write);
    content.here = {std::max(curve.hours, curve.scale.low), Text::tr("Now: %1").arg(write(curve.hours))};
    const QString best = Text::tr("Best: every %1").arg(write(curve.bestHours));
    content.markers.append({{curve.bestHours, curve.bestGoodput}, {}, best, best});
    return content;
}

} // namespace rackoner
