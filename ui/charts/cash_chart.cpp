#include "ui/charts/cash_chart.h"

#include "model/report/option_text.h"
#include "model/scenario/text.h"
#include "ui/charts/chart_options.h"
#include "ui/widgets/theme.h"

namespace rackoner {
namespace {

Axis monthAxis(const Format& format, int horizon)
{
    const int step = horizon <= 4    ? 1
                     : horizon <= 8  ? 2
                     : horizon <= 15 ? 3
                     : horizon <= 30 ? 6
                     : horizon <= 60 ? 12
                                     : 24;
    QList<double> ticks;
    for (int month = 0; month <= horizon; month += step)
        ticks << month;
    return fixedAxis(0, horizon, false, ticks,
                     [&](double month) { return Text::tr("%1 mo").arg(format.number(month, 0)); });
}

} // namespace

PlotContent cashChart(const Evaluation& evaluation, std::optional<int> focus)
{
    const Format format(evaluation.scenario.currency);
    const int horizon = evaluation.scenario.finance.horizonMonths;
    const QList<int> shown = chartOptions(evaluation.order, evaluation.today, focus);
    const int singledOut = focus.value_or(shown.front());

    PlotContent content;
    for (int t = 0; t <= horizon; ++t)
        content.hoverXs << t;
    double highest = 0;
    double reference = 0;
    for (auto o = shown.rbegin(); o != shown.rend(); ++o) {
        const OptionResult& result = evaluation.options[*o];
        const std::vector<double> sums = result.statement.cumulativeCash();
        const bool strong = *o == singledOut || *o == evaluation.verdict.winner;
        const Curve::Weight weight = !result.eligible() ? Curve::Weight::Dashed
                                     : strong           ? Curve::Weight::Strong
                                                        : Curve::Weight::Plain;
        content.curves.append(
            {evaluation.nameOf(*o), *o, optionColor(*o), weight, content.hoverXs, {sums.begin(), sums.end()}});

        const double top = std::ranges::max(sums);
        highest = std::max(highest, top);
        reference = std::max(reference, strong || *o == evaluation.today ? top : 0);
        if (*o != singledOut)
            continue;
        content.mustShow = top;
        if (result.payback && result.payback->months > 0) {
            const double months = result.payback->months;
            const QString text =
                Text::tr("%1 pays back after %2")
                    .arg(evaluation.nameOf(*o),
                         format.rounded(std::round(months * 10) / 10, Unit::Months).replace(u' ', QChar::Nbsp));
            content.markers.append({{months, content.curves.back().yAt(months)}, {}, text, text});
        }
    }
    content.x = monthAxis(format, horizon);
    content.y = roundAxis(0, std::min(highest, reference > 0 ? 2 * reference : highest),
                          [&](double value) { return format.shortMoney(value); });
    content.hover = [format, curves = content.curves](int t) {
        QList<const Curve*> sorted;
        for (const Curve& curve : curves)
            sorted << &curve;
        std::ranges::stable_sort(sorted, {}, [&](const Curve* curve) { return curve->y[t]; });
        QList<HoverLine> lines;
        for (const Curve* curve : std::as_const(sorted))
            lines.append(
                {curve->color, curve->label, {format.wholeMoney(curve->y[t])}, curve->weight == Curve::Weight::Strong});
        return hoverTable(t == 0 ? Text::tr("Paid at signature") : Text::tr("Paid after %n month(s)", nullptr, t),
                          lines);
    };
    return content;
}

} // namespace rackoner
