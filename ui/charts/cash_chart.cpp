#include "ui/charts/cash_chart.h"

#include "model/analysis/effort.h"
#include "model/base/job_control.h"
#include "model/base/text.h"
#include "model/text/option_text.h"
#include "ui/charts/chart_options.h"
#include "ui/style/theme.h"

namespace rackoner {
namespace {

void markOverlap(PlotContent& content, const Migration& move)
{
    if (move.overlap > 0 && move.start() < content.x.high)
        content.backdrop.spans = {
            {static_cast<double>(move.start()), move.start() + move.overlap, Text::tr("Paying for both")}};
}

} // namespace

Axis monthAxis(const Format& format, int last)
{
    const int step = last <= 4 ? 1 : last <= 8 ? 2 : last <= 15 ? 3 : last <= 30 ? 6 : last <= 60 ? 12 : 24;
    QList<double> ticks;
    for (int month = 0; month <= last; month += step)
        ticks << month;
    return fixedAxis(0, last, false, ticks,
                     [&](double month) { return Text::tr("%1 mo").arg(format.number(month, 0)); });
}

PlotContent cashPlot(const Format& format, const QList<Curve>& curves, double ceiling)
{
    PlotContent content;
    const int horizon = countOf(curves.front().y) - 1;
    for (int t = 0; t <= horizon; ++t)
        content.hoverXs << t;
    content.curves = curves;
    double lowest = 0;
    for (Curve& curve : content.curves) {
        curve.x = content.hoverXs;
        lowest = std::min(lowest, std::ranges::min(std::as_const(curve.y)));
        content.mustShow = std::max(content.mustShow, std::ranges::max(std::as_const(curve.y)));
    }
    content.x = monthAxis(format, horizon);
    content.y =
        roundAxis(lowest, std::min(content.mustShow, ceiling), [&](double value) { return format.shortMoney(value); });
    content.hover = [format, curves](int t) {
        QList<const Curve*> sorted;
        for (const Curve& curve : curves)
            sorted << &curve;
        std::ranges::stable_sort(sorted, {}, [&](const Curve* curve) { return curve->y[t]; });
        QList<HoverLine> lines;
        for (const Curve* curve : std::as_const(sorted))
            lines.append(
                {curve->color, curve->label, {format.wholeMoney(curve->y[t])}, curve->weight == Curve::Weight::Strong});
        return Hover{t == 0 ? Text::tr("Paid at the start") : Text::tr("Paid after %n month(s)", nullptr, t), lines};
    };
    return content;
}

PlotContent cashChart(const Evaluation& evaluation, const QList<int>& shown, std::optional<int> focus)
{
    const Format format(evaluation.scenario.currency);

    const int singledOut = focus.value_or(shown.front());
    QList<Curve> curves;
    double reference = 0;
    for (const int o : shown) {
        const OptionResult& result = evaluation.options[o];
        const std::vector<double> sums = result.statement.cumulativeCash();
        const bool strong = o == singledOut || o == evaluation.verdict.winner;
        const Curve::Weight weight = !result.eligible() ? Curve::Weight::Dashed
                                     : strong           ? Curve::Weight::Strong
                                                        : Curve::Weight::Plain;
        curves.prepend({evaluation.nameOf(o), o, optionColor(o), weight, {}, {sums.begin(), sums.end()}});
        reference = std::max(reference, strong || o == evaluation.today ? std::ranges::max(sums) : 0);
    }

    // An option that costs many times as much runs off the top.
    PlotContent content = cashPlot(format, curves, reference > 0 ? 2 * reference : std::numeric_limits<double>::max());
    const Curve& curve = *std::ranges::find(std::as_const(content.curves), singledOut, &Curve::option);
    content.mustShow = std::ranges::max(curve.y);
    if (const double months = evaluation.options[singledOut].payback.value_or(Payback()).months; months > 0) {
        const QString time = format.rounded(std::round(months * 10) / 10, Unit::Months).replace(u' ', QChar::Nbsp);
        const QString text = Text::tr("%1 pays back after %2").arg(curve.label, time);
        content.markers.append({{months, curve.yAt(months)}, {}, text, text});
    }
    if (evaluation.scenario.moves(singledOut) && evaluation.scenario.options[singledOut].hasMigrationPlan)
        markOverlap(content, evaluation.options[singledOut].move);
    return content;
}

std::optional<Axis> commonCashAxis(const QList<Pin>& cases)
{
    double effort = 0;
    for (const Pin& each : cases) {
        effort += effortOf(*each.state);
        if (effort > greatEffort || each.state->currency != cases.front().state->currency)
            return std::nullopt;
    }
    std::optional<Axis> tallest;
    for (const Pin& each : cases) {
        const Evaluation evaluation = evaluate(*each.state);
        const Axis axis = cashChart(evaluation, chartOptions(evaluation.order, evaluation.today, {}), {}).y;
        if (!tallest || axis.high > tallest->high)
            tallest = axis;
    }
    return tallest;
}

PlotContent moveCashChart(const Evaluation& evaluation, int option)
{
    PlotContent content = cashChart(evaluation, {option, evaluation.today}, option);
    markOverlap(content, evaluation.options[option].move);
    return content;
}

} // namespace rackoner
