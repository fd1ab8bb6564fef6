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

QList<Curve> cashCurves(const Evaluation& evaluation, const QList<int>& shown, std::optional<int> focus)
{
    QList<Curve> curves;
    for (const int o : shown) {
        const OptionResult& result = evaluation.options[o];
        const std::vector<double> sums = result.statement.cumulativeCash();
        const bool strong = o == focus.value_or(shown.front()) || o == evaluation.verdict.winner;
        const Curve::Weight weight = !result.eligible() ? Curve::Weight::Dashed
                                     : strong           ? Curve::Weight::Strong
                                                        : Curve::Weight::Plain;
        curves.prepend({evaluation.nameOf(o), o, optionColor(o), weight, {}, {sums.begin(), sums.end()}});
    }
    return curves;
}

const Curve& curveOfRow(const QList<Curve>& curves, int row)
{
    return *std::ranges::find(curves, row, &Curve::option);
}

/// The dates, and that row's payback and overlap.
void annotate(PlotContent& content, const Evaluation& evaluation, int row)
{
    const Scenario& scenario = evaluation.scenario;
    content.x = calendarAxis(Calendar(scenario, QDate::currentDate()), scenario.finance.horizonMonths);
    if (const double months = evaluation.options[row].payback.value_or(Payback()).months; months > 0) {
        const QString time = Format({}).rounded(std::round(months * 10) / 10, Unit::Months).replace(u' ', QChar::Nbsp);
        const QString text = Text::tr("Pays back after %1").arg(time);
        content.markers.append({{months, curveOfRow(content.curves, row).yAt(months)}, {}, text, text});
    }
    if (scenario.moves(row) && scenario.options[row].hasMigrationPlan)
        markOverlap(content, evaluation.options[row].move);
}

} // namespace

/// Each tick stands at the start of the month that it names.
Axis calendarAxis(const Calendar& calendar, int months)
{
    const int step = months <= 4 ? 1 : months <= 12 ? 3 : months <= 24 ? 6 : months <= 60 ? 12 : 24;
    QList<double> ticks;
    for (int month = 0; month < months; month += step)
        ticks << month;
    return fixedAxis(0, months, false, ticks,
                     [&](double month) { return calendar.shortMonth(static_cast<int>(month)); });
}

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
    const int singledOut = focus.value_or(shown.front());
    const QList<Curve> curves = cashCurves(evaluation, shown, focus);
    double reference = 0;
    for (const Curve& curve : curves) {
        if (curve.option == singledOut || curve.option == evaluation.verdict.winner || curve.option == evaluation.today)
            reference = std::max(reference, std::ranges::max(curve.y));
    }
    // An option that costs many times as much runs off the top.
    PlotContent content = cashPlot(Format(evaluation.scenario.currency), curves,
                                   reference > 0 ? 2 * reference : std::numeric_limits<double>::max());
    content.mustShow = std::ranges::max(curveOfRow(curves, singledOut).y);
    annotate(content, evaluation, singledOut);
    return content;
}

PlotContent savingChart(const Evaluation& evaluation, const QList<int>& shown, std::optional<int> focus)
{
    const Format format(evaluation.scenario.currency);
    const int singledOut = focus.value_or(shown.front());
    const std::vector<double> staying = evaluation.options[evaluation.today].statement.cumulativeCash();
    QList<Curve> curves = cashCurves(evaluation, shown, focus);
    for (Curve& curve : curves)
        std::ranges::transform(staying, std::as_const(curve.y), curve.y.begin(), std::minus());

    PlotContent content = cashPlot(format, curves, std::numeric_limits<double>::max());
    content.mustShow = curveOfRow(curves, singledOut).y.back();
    content.hover = [paid = content.hover, calendar = Calendar(evaluation.scenario, QDate::currentDate())](int t) {
        Hover hover{Text::tr("Saved by %1").arg(calendar.day(t)), paid(t).lines};
        std::ranges::reverse(hover.lines);
        return hover;
    };
    annotate(content, evaluation, singledOut);
    return content;
}

std::optional<Axis> commonSavingAxis(const QList<Pin>& cases)
{
    double effort = 0;
    for (const Pin& each : cases) {
        effort += effortOf(*each.state);
        if (effort > greatEffort || each.state->currency != cases.front().state->currency)
            return std::nullopt;
    }
    double low = 0;
    double high = 0;
    for (const Pin& each : cases) {
        const Evaluation evaluation = evaluatePlans(*each.state);
        const Axis axis =
            savingChart(evaluation, chartOptions(evaluation.order, evaluation.today, {}, nearestOptions), {}).y;
        low = std::min(low, axis.low);
        high = std::max(high, axis.high);
    }
    return roundAxis(low, high,
                     [format = Format(cases.front().state->currency)](double sum) { return format.shortMoney(sum); });
}

PlotContent moveCashChart(const Evaluation& evaluation, int option)
{
    PlotContent content = cashChart(evaluation, {option, evaluation.today}, option);
    markOverlap(content, evaluation.options[option].move);
    return content;
}

} // namespace rackoner
