#include "ui/charts/fleet_charts.h"

#include "model/base/text.h"
#include "model/text/fleet_text.h"
#include "ui/charts/cash_chart.h"
#include "ui/style/theme.h"

namespace rackoner {

namespace {

/// Level within each month.
Curve steps(const std::vector<double>& values, const QColor& color, Curve::Weight weight)
{
    Curve curve{{}, {}, color, weight};
    for (int month = 0; month < countOf(values); ++month) {
        curve.x << month << month + 1;
        curve.y << values[month] << values[month];
    }
    return curve;
}

QString endText(const Option& held, const Calendar& calendar)
{
    if (held.isElastic())
        return Text::tr("By the hour, with no end");
    return held.heldUntil() == 0 ? Text::tr("Up for renewal")
                                 : Text::tr("Ends in %1").arg(calendar.month(held.heldUntil() - 1));
}

} // namespace

PlotContent planOverTimeChart(const Scenario& scenario, const PlanOverTime& plan, const Calendar& calendar)
{
    const Format format(scenario.currency);
    const int months = countOf(plan.average);
    PlotContent content;
    std::vector<double> below(months);
    for (const PlanOverTime::Layer& layer : plan.layers) {
        const Option& option = scenario.options[layer.option];
        Backdrop::Region region{{}, paled(optionColor(layer.option), option.isElastic() ? 0.3 : 0.7)};
        for (int month = 0; month < months; ++month) {
            region.boxes << QRectF(month, below[month], 1, layer.gpus[month]);
            below[month] += layer.gpus[month];
            content.backdrop.borders << QLineF(month, below[month], month + 1, below[month]);
        }
        content.backdrop.regions << region;
        content.backdrop.keys.prepend({option.displayName(), layer.option});
        if (option.isElastic())
            content.backdrop.hatched << region.boxes;
    }
    content.curves = {steps(plan.peak, theme().bad, Curve::Weight::Plain),
                      steps(plan.average, theme().text, Curve::Weight::Strong)};
    content.backdrop.keys.prepend({Text::tr("Average demand"), {}, theme().text});
    content.backdrop.keys.prepend({Text::tr("Peak demand"), {}, theme().bad});

    content.mustShow = std::max(std::ranges::max(plan.peak), std::ranges::max(below));
    content.x = calendarAxis(calendar, months);
    content.y = roundAxis(0, content.mustShow * 1.02, [&](double count) { return format.number(count, 3); });
    for (int month = 0; month < months; ++month)
        content.hoverXs << month + 0.5;
    content.hover = [scenario, plan, calendar, format](int month) {
        const QString model = scenario.options[plan.yardstick].gpu;
        QList<HoverLine> lines{
            {theme().bad, Text::tr("Peak demand"), {gpusOfModel(format, plan.peak[month], model)}},
            {theme().text, Text::tr("Average demand"), {gpusOfModel(format, plan.average[month], model)}, true}};
        for (const PlanOverTime::Layer& layer : plan.layers) {
            const Option& option = scenario.options[layer.option];
            lines.append(
                {optionColor(layer.option),
                 option.displayName(),
                 {layer.ownGpus[month] > 0 ? gpusOfModel(format, layer.ownGpus[month], option.gpu) : noValue}});
        }
        return Hover{calendar.month(month), lines};
    };
    return content;
}

PlotContent holdingsChart(const Scenario& scenario, const Calendar& calendar)
{
    constexpr double thickness = 0.44;
    const SmallList<int, 4> held = scenario.holdings();
    const int horizon = scenario.finance.horizonMonths;
    PlotContent content;
    content.x = calendarAxis(calendar, horizon);
    content.y = {0.5, countOf(held) + 0.5, false, {}};
    TextTable table{{{Text::tr("Holding"), TextTable::Align::Left}, {Text::tr("End"), TextTable::Align::Left}}};
    for (int i = 0; i < countOf(held); ++i) {
        const Option& option = scenario.options[held[i]];
        const double y = countOf(held) - i;
        const auto bar = [&](int from, int to) {
            return QRectF(QPointF(std::min(from, horizon), y - thickness / 2),
                          QPointF(std::min(to, horizon), y + thickness / 2));
        };
        const QColor color = optionColor(held[i]);
        content.y.ticks.prepend({y, isolated(oneLine(option.displayName()).left(24))});
        if (option.isElastic() || option.renews)
            content.backdrop.regions.append({{bar(option.heldUntil(), horizon)}, paled(color, 0.25)});
        if (option.isElastic())
            content.backdrop.hatched << bar(0, horizon);
        else
            content.backdrop.regions.append({{bar(option.startsInMonths, option.heldUntil())}, color});

        const QString end = endText(option, calendar);
        if (option.isDedicated())
            content.markers.append({{static_cast<double>(std::min(option.heldUntil(), horizon)), y}, {}, end, end});
        table.rows.append({{{option.displayName(), {}, held[i]}, {end}}});
        if (const int expiry = option.creditsExpireMonths.value_or(0); option.usableCredits() > 0 && expiry > 0) {
            const QString text = Text::tr("Credits expire after %1").arg(calendar.month(expiry - 1));
            content.markers.append({{static_cast<double>(std::min(expiry, horizon)), y}, {}, text, text});
            table.rows.append({{{option.displayName(), {}, held[i]}, {text}}});
        }
    }
    content.table = [table] { return table; };
    return content;
}

} // namespace rackoner
