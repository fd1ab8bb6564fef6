#include "ui/charts/demand_chart.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "ui/style/theme.h"

namespace rackoner {
namespace {

QColor tinted(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

} // namespace

PlotContent demandChart(const Scenario& scenario, const DemandProfile& profile)
{
    const Format format(scenario.currency);
    const QColor color = optionColor(profile.option);
    const double capacity = profile.capacityGpus;
    const auto gpus = [format](double count) { return format.rounded(count, Unit::Gpus); };

    Curve demand{Text::tr("Demand"), {}, theme().text, Curve::Weight::Plain, {}, {}, tinted(theme().faint, 60)};
    Curve covered{{}, {}, Qt::transparent, Curve::Weight::Plain, {}, {}, tinted(color, 90)};
    for (const DemandProfile::Point& point : profile.points) {
        demand.x << point.timeShare;
        demand.y << point.gpus;
        covered.y << std::min(point.gpus, capacity);
    }
    covered.x = demand.x;

    PlotContent content;
    content.curves = {demand,
                      {Text::tr("Average: %1").arg(gpus(profile.averageGpus)),
                       {},
                       theme().muted,
                       Curve::Weight::Dashed,
                       {0, 1},
                       {profile.averageGpus, profile.averageGpus}}};
    if (capacity > 0) {
        content.curves.prepend(covered);
        content.curves.append({Text::tr("Bought: %1").arg(gpus(capacity)),
                               profile.option,
                               color,
                               Curve::Weight::Strong,
                               {0, 1},
                               {capacity, capacity}});
    }
    const QString peak = Text::tr("Peak: %1").arg(gpus(demand.y.front()));
    content.markers.append({{0, demand.y.front()}, {}, peak, peak});
    content.mustShow = std::max(capacity, demand.y.front());
    content.x = fixedAxis(0, 1, false, {0, 0.25, 0.5, 0.75, 1}, [&](double share) { return format.percent(share); });
    content.y = roundAxis(0, content.mustShow * 1.02, [&](double count) { return format.number(count, 3); });
    content.hoverXs = demand.x;
    content.hover = [format, gpus, color, capacity, demand](int i) {
        QList<HoverLine> lines{{theme().text, Text::tr("Demand is at least"), {gpus(demand.y[i])}}};
        if (capacity > 0)
            lines.append({color, Text::tr("Bought"), {gpus(capacity)}});
        return Hover{Text::tr("For %1 of the time").arg(format.rounded(demand.x[i], Unit::Share)), lines};
    };
    return content;
}

QString demandSubtitle(const Evaluation& evaluation, const DemandProfile& profile)
{
    const Format format(evaluation.scenario.currency);
    const QString name = evaluation.nameOf(profile.option);
    if (profile.capacityGpus == 0)
        return Text::tr("GPUs by share of the time. %1 buys no capacity").arg(name);
    return Text::tr("Its own GPUs by share of the time, in month %1. It runs %2 of the work")
        .arg(format.number(profile.month, 0), format.percent(profile.share));
}

} // namespace rackoner
