#include "ui/charts/simulation_charts.h"

#include "model/base/text.h"
#include "ui/charts/cash_chart.h"
#include "ui/style/theme.h"

namespace rackoner {

PlotContent savingsChart(const Scenario& scenario, const Simulation& simulation)
{
    const Format format(scenario.currency);
    const Histogram& histogram = simulation.savings;
    const int bins = countOf(histogram.shares);
    // Where every trial saves the same, the one bar needs a width.
    const double margin = bins == 1 ? std::max(1.0, std::abs(histogram.low) * 0.02) : 0;
    const double low = histogram.low - margin;
    const double step = (histogram.high + margin - low) / bins;

    PlotContent content;
    content.x = roundAxis(std::min(0.0, low), std::max(0.0, histogram.high + margin),
                          [&](double value) { return format.shortMoney(value); });
    content.y = roundAxis(0, std::ranges::max(histogram.shares),
                          [&](double share) { return format.rounded(share, Unit::Share); });
    Backdrop::Region gains{{}, legible(paled(theme().good, 0.45).rgb())};
    Backdrop::Region losses{{}, theme().bad};
    for (int bin = 0; bin < bins; ++bin) {
        const double from = low + step * (bin + 0.06);
        const double to = low + step * (bin + 0.94);
        const double zero = std::clamp(0.0, from, to);
        losses.boxes << QRectF(from, 0, zero - from, histogram.shares[bin]);
        gains.boxes << QRectF(zero, 0, to - zero, histogram.shares[bin]);
        content.hoverXs << low + step * (bin + 0.5);
    }
    content.backdrop.regions = {gains, losses};
    content.backdrop.keys = {{Text::tr("A saving"), {}, gains.color}, {Text::tr("A loss"), {}, losses.color}};
    const Spread& saving = simulation.saving;
    if (bins > 1)
        content.backdrop.xGuides = {
            {saving.p10, Text::tr("P10")}, {saving.p50, Text::tr("P50")}, {saving.p90, Text::tr("P90")}};
    content.hover = [format, low, step, color = gains.color, shares = histogram.shares](int bin) {
        return Hover{
            Text::tr("A saving of %1 to %2").arg(format.money(low + step * bin), format.money(low + step * (bin + 1))),
            {{color, Text::tr("Share of the futures"), {format.rounded(shares[bin], Unit::Share)}}}};
    };
    return content;
}

PlotContent fanChart(const Scenario& scenario, const Simulation& simulation, const CashFan& fan)
{
    const Format format(scenario.currency);
    QList<Curve> curves;
    QList<Backdrop::Band> bands;
    QList<std::vector<Spread>> spreads;
    double low = 0;
    double high = 0;
    const auto add = [&](int option, const std::vector<Spread>& sums, Curve::Weight weight) {
        Curve curve{scenario.rowName(option), option, optionColor(option), weight};
        Backdrop::Band band{{}, curve.color};
        band.color.setAlpha(56);
        for (int t = 0; t < countOf(sums); ++t) {
            curve.y << sums[t].p50;
            band.outline.prepend(QPointF(t, sums[t].p10));
            band.outline.append(QPointF(t, sums[t].p90));
            low = std::min(low, sums[t].p10);
            high = std::max(high, sums[t].p90);
        }
        curves << curve;
        bands << band;
        spreads << sums;
    };
    if (simulation.reference != simulation.subject)
        add(simulation.reference, fan.reference, Curve::Weight::Plain);
    add(simulation.subject, fan.subject, Curve::Weight::Strong);

    PlotContent content = cashPlot(format, curves, high);
    content.y = roundAxis(low, high, [&](double value) { return format.shortMoney(value); });
    content.backdrop.bands = bands;
    content.hover = [format, curves, spreads](int t) {
        QList<HoverLine> lines;
        for (int i = 0; i < countOf(curves); ++i) {
            const Spread& sum = spreads[i][t];
            lines.append({curves[i].color,
                          curves[i].label,
                          {format.wholeMoney(sum.p10), format.wholeMoney(sum.p50), format.wholeMoney(sum.p90)}});
        }
        return Hover{Text::tr("P10, P50 and P90 after %n month(s)", nullptr, t), lines};
    };
    return content;
}

PlotContent commitmentChart(const Scenario& scenario, const CommitmentCurve& curve)
{
    const Format format(scenario.currency);
    const auto gpus = [format](double count) { return format.rounded(count, Unit::Gpus); };
    const QColor color = optionColor(curve.option);
    Curve expected{Text::tr("On average"), {}, color, Curve::Weight::Strong};
    Curve bad{Text::tr("Bad case (P90)"), {}, theme().text};
    for (const CommitmentCurve::Point& point : curve.points) {
        expected.x << point.gpus;
        expected.y << point.cost.mean;
        bad.y << point.cost.p90;
    }
    bad.x = expected.x;
    const QList<double> ends{expected.x.front(), expected.x.back()};

    PlotContent content;
    content.curves = {bad, expected};
    if (curve.option != scenario.todayRow()) {
        content.curves.prepend({Text::tr("Today, on average"),
                                {},
                                theme().faint,
                                Curve::Weight::Dashed,
                                ends,
                                {curve.today.mean, curve.today.mean}});
        content.curves.prepend({Text::tr("Today, bad case"),
                                {},
                                theme().muted,
                                Curve::Weight::Dashed,
                                ends,
                                {curve.today.p90, curve.today.p90}});
    }
    QList<double> all;
    for (const Curve& each : std::as_const(content.curves))
        all << each.y;
    const auto [low, high] = std::ranges::minmax(std::as_const(all));
    content.y = roundAxis(low, high, [&](double value) { return format.shortMoney(value); });
    content.x = scaleAxis({ends.front(), ends.back()}, gpus);
    content.here = Tick{curve.signedGpus, Text::tr("As sized: %1").arg(gpus(curve.signedGpus))};
    content.hoverXs = expected.x;
    content.hover = [format, gpus, expected, bad](int i) {
        return Hover{Text::tr("Signing for %1").arg(gpus(expected.x[i])),
                     {{expected.color, expected.label, {format.wholeMoney(expected.y[i])}},
                      {bad.color, bad.label, {format.wholeMoney(bad.y[i])}}}};
    };
    return content;
}

} // namespace rackoner
