#include "ui/charts/token_chart.h"

#include "model/base/text.h"
#include "model/text/token_text.h"
#include "ui/style/theme.h"

namespace rackoner {

PlotContent tokenChart(const Scenario& scenario, const TokenCosts& costs)
{
    using Point = TokenCosts::Point;
    const Format format(scenario.currency);
    PlotContent content;
    for (const Point& point : costs.points)
        content.hoverXs << point.tokens;
    const auto add = [&](Curve curve, const std::function<std::optional<double>(const Point&)>& costAt) {
        curve.x = content.hoverXs;
        for (const Point& point : costs.points)
            curve.y << costAt(point).value_or(qQNaN());
        content.curves << curve;
    };
    for (int i = 0; i < countOf(costs.apis); ++i) {
        const int option = costs.apis[i].option;
        add({scenario.rowName(option), option, optionColor(option),
             costs.apis[i].isAllowed ? Curve::Weight::Plain : Curve::Weight::Dashed},
            [i](const Point& point) { return point.onApis[i]; });
    }
    add({hostingLabel(Hosting::OwnGpus), {}, theme().text, Curve::Weight::Strong}, &Point::onOwnGpus);
    if (std::ranges::any_of(costs.points, [&](const Point& point) { return costs.mixPaysAt(point); }))
        add({hostingLabel(Hosting::Best), {}, theme().muted, Curve::Weight::Dashed}, &Point::atBest);

    // At small volumes, own GPUs run off the top.
    const Point& here = costs.points[costs.here];
    const double dearestApi = std::ranges::max(here.onApis);
    content.mustShow = costs.cheapestApiAt(here);
    content.y = roundAxis(0, std::max(1.6 * dearestApi, 1.15 * here.onOwnGpus.value_or(0)),
                          [&](double price) { return format.typed(price, Unit::Money); });
    content.x =
        scaleAxis({content.hoverXs.front(), std::max(content.hoverXs.back(), 2 * content.hoverXs.front()), true},
                  [&](double tokens) { return format.count(tokens); });
    content.here = {here.tokens, Text::tr("You: %1").arg(format.count(here.tokens))};
    if (costs.breakEven && costs.apis.front().isAllowed) {
        const QString text = Text::tr("Self-hosting all pays");
        content.markers.append({{costs.breakEven->tokens, costs.cheapestApiAt(*costs.breakEven)}, {}, text, text});
    }
    content.hover = [format, curves = content.curves](int i) {
        Hover hover{Text::tr("%1 tokens a month").arg(format.count(curves.front().x[i])), {}};
        for (const Curve& curve : curves)
            hover.lines.append({curve.color,
                                curve.label,
                                {std::isnan(curve.y[i]) ? noValue : format.rounded(curve.y[i], Unit::Money)}});
        return hover;
    };
    return content;
}

} // namespace rackoner
