#include "ui/charts/cost_curve_chart.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/text/option_text.h"
#include "model/text/slider_text.h"
#include "ui/charts/chart_options.h"
#include "ui/style/theme.h"

#include <numeric>

namespace rackoner {
namespace {

/// Spend spans four decades, on which all present costs would lie on one diagonal. Per hour, they differ.
double plotted(const SweepPoint& point, int option, Slider slider)
{
    return slider == Slider::Spend ? point.costPerUsefulGpuHour(option) : point.costs[option];
}

/// Options that cost many times the best run off the top, so that the ones that matter can be told apart.
Axis costAxis(const Format& format, const CostCurves& curves, const SweepPoint& here, const QList<int>& shown)
{
    const Slider slider = curves.request.slider;
    double low = std::numeric_limits<double>::max();
    double highest = 0;
    double dearestBest = 0;
    for (const SweepPoint& point : curves.points) {
        for (const int option : shown) {
            low = std::min(low, plotted(point, option, slider));
            highest = std::max(highest, plotted(point, option, slider));
        }
        if (point.winner)
            dearestBest = std::max(dearestBest, plotted(point, *point.winner, slider));
    }
    const double best = plotted(here, shown.front(), slider);
    double dearestHere = 0;
    for (const int option : shown)
        dearestHere = std::max(dearestHere, plotted(here, option, slider));
    const double high =
        std::min(highest, std::max(1.2 * std::min(dearestHere, 2.5 * best), std::min(dearestBest, 1.6 * best)));
    const double span = std::max(high - low, high * 0.1);
    // The room at the bottom is for the callouts.
    return roundAxis(std::max(std::min(0.0, low), low - span * 0.22), high + span * 0.02,
                     [&](double value) { return format.shortMoney(value); });
}

/// One solid curve where the option is eligible, and a dashed one under it if it is not so everywhere.
QList<Curve> curvesOf(const Scenario& scenario, const CostCurves& curves, const SweepPoint& here, int option)
{
    const bool strong = option == here.winner || option == curves.request.focus;
    Curve whole{scenario.rowName(option), option, optionColor(option),
                strong ? Curve::Weight::Strong : Curve::Weight::Plain};
    Curve eligible{{}, option, whole.color, whole.weight};
    int excluded = 0;
    for (const SweepPoint& point : curves.points) {
        whole.x << point.at;
        whole.y << plotted(point, option, curves.request.slider);
        eligible.y << (point.eligible[option] ? whole.y.back() : qQNaN());
        excluded += point.eligible[option] ? 0 : 1;
    }
    if (excluded == 0)
        return {whole};
    if (here.eligible[option])
        whole.labelWeight = whole.weight;
    whole.weight = Curve::Weight::Dashed;
    eligible.x = whole.x;
    return excluded == countOf(curves.points) ? QList{whole} : QList{whole, eligible};
}

QList<Marker> crossoverMarkers(const Scenario& scenario, const CostCurves& curves, const QList<Curve>& drawn,
                               double current)
{
    constexpr int mostOfEach = 5;
    const Scale& scale = curves.request.scale;
    const auto curveOf = [&](int option) { return std::ranges::find(drawn, option, &Curve::option); };
    QList<Marker> markers;
    QStringList marked;
    const auto add = [&](std::vector<Crossover> crossovers) {
        std::ranges::sort(crossovers, {}, [&](const Crossover& crossover) {
            return std::abs(scale.positionOf(crossover.at) - scale.positionOf(current));
        });
        int count = 0;
        for (const Crossover& crossover : crossovers) {
            const auto above = curveOf(crossover.cheaperAbove);
            const auto below = curveOf(crossover.cheaperBelow);
            const QString text = crossoverText(scenario, crossover, inputOf(curves.request.slider).unit);
            if (above == drawn.end() || below == drawn.end() || marked.contains(text) || count == mostOfEach)
                continue;
            marked << text;
            // Where one of the two steps, they meet on the one that does not.
            const double near = scale.valueAt(scale.positionOf(crossover.at) - 0.01);
            const auto jump = [&](const Curve& curve) { return std::abs(curve.yAt(crossover.at) - curve.yAt(near)); };
            const Curve& smooth = jump(*above) < jump(*below) ? *above : *below;
            markers.append({{crossover.at, smooth.yAt(crossover.at)}, {}, count++ == 0 ? text : QString(), text});
        }
    };
    add(curves.breakEvens);
    add(curves.verdictChanges);
    return markers;
}

Hover hoverAt(const Scenario& scenario, Slider slider, const SweepPoint& point, QList<int> options)
{
    const Format format(scenario.currency);
    std::ranges::stable_sort(options, {}, [&](int option) { return point.costs[option]; });
    QList<HoverLine> lines;
    for (const int option : options) {

        lines.append({optionColor(option),
                      scenario.rowName(option),
                      {format.wholeMoney(point.costs[option]),
                       Text::tr("%1 / useful h").arg(format.exactMoney(point.costPerUsefulGpuHour(option)))},
                      option == point.winner,
                      !point.eligible[option]});
    }
    return Hover{Text::tr("%1 at %2", "a cost, and a slider’s value")
                     .arg(costLabel(scenario), sliderValueText(scenario, slider, point.at)),
                 lines};
}

} // namespace

PlotContent costCurveChart(const Scenario& scenario, const CostCurves& curves, int mostOptions)
{
    const Format format(scenario.currency);
    const CurveRequest& request = curves.request;
    const double current = sliderValue(scenario, request.slider, request.steering.workload);
    PlotContent content;
    content.x =
        scaleAxis(request.scale, [&](double value) { return format.rounded(value, inputOf(request.slider).unit); });
    const auto here = std::ranges::find(curves.points, current, &SweepPoint::at);
    if (here == curves.points.end())
        return content;

    std::vector<int> order(here->costs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](int o) { return std::tuple(o != here->winner, !here->eligible[o], here->costs[o]); });
    std::erase_if(order, [&](int row) {
        const auto isToday = [&](const SweepPoint& point) {
            return !costsMore(std::abs(point.costs[row] - point.costs[scenario.todayRow()]), 0);
        };
        if (row == scenario.bestMixRow())
            return std::ranges::none_of(curves.points, [&](const SweepPoint& point) { return point.eligible[row]; });
        return row != scenario.todayRow() && !scenario.moves(row) && std::ranges::all_of(curves.points, isToday);
    });
    // Whatever wins anywhere has to be in the picture.
    const auto losers = std::stable_partition(order.begin(), order.end(), [&](int row) {
        return std::ranges::count(curves.points, row, &SweepPoint::winner) > 0;
    });
    const auto others = std::count_if(order.begin(), losers,
                                      [&](int row) { return row != scenario.todayRow() && row != request.focus; });
    const QList<int> shown =
        chartOptions(order, scenario.todayRow(), request.focus,
                     std::clamp(static_cast<int>(others) + (request.focus ? 2 : 1), mostOptions, mostChartOptions));
    for (const int option : QList<int>(shown.rbegin(), shown.rend()))
        content.curves << curvesOf(scenario, curves, *here, option);

    content.y = costAxis(format, curves, *here, shown);
    content.mustShow = plotted(*here, shown.front(), request.slider);
    content.here =
        Tick{current, Text::tr("You are here: %1").arg(format.rounded(current, inputOf(request.slider).unit))};
    content.markers = crossoverMarkers(scenario, curves, content.curves, current);
    if (here->winner)
        content.markers.append({{current, content.mustShow}, optionColor(*here->winner)});
    content.hoverXs = content.curves.front().x;
    content.hover = [scenario, shown, slider = request.slider, points = curves.points](int i) {
        return hoverAt(scenario, slider, points[i], shown);
    };
    return content;
}

} // namespace rackoner
