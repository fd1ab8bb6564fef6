#include "ui/pdf/report_charts.h"

#include "ui/charts/cash_chart.h"
#include "ui/charts/chart_options.h"
#include "ui/charts/cost_bars.h"
#include "ui/charts/cost_curve_chart.h"
#include "ui/charts/curve_plot.h"
#include "ui/charts/demand_chart.h"
#include "ui/charts/fleet_charts.h"
#include "ui/charts/map_chart.h"
#include "ui/charts/reliability_charts.h"
#include "ui/charts/simulation_charts.h"
#include "ui/charts/timeline_chart.h"
#include "ui/charts/timing_chart.h"
#include "ui/charts/tornado_chart.h"
#include "ui/charts/waterfall.h"
#include "ui/style/theme.h"

namespace rackoner {
namespace {

using Kind = ReportChart::Kind;

/// A board needs the choice, what it replaces and what comes next.
QList<int> leadingOptions(const ReportFacts& facts)
{
    const Evaluation& evaluation = facts.evaluation;
    const Verdict& verdict = evaluation.verdict;
    QList<int> shown;
    for (const int o : evaluation.order) {
        if (o == evaluation.order.front() || o == evaluation.today || o == facts.proposed ||
            o == evaluation.rivalOf(facts.subject()) || o == verdict.nearMiss)
            shown << o;
    }
    return shown;
}

PlotContent plotOf(const ReportFacts& facts, const ReportChart& chart)
{
    const Scenario& scenario = facts.evaluation.scenario;
    if (chart.kind == Kind::CostCurve)
        return costCurveChart(scenario, facts.curves[chart.index], nearestOptions);
    if (chart.kind == Kind::Savings)
        return savingsChart(scenario, facts.simulation);
    if (chart.kind == Kind::CashFan && facts.fan)
        return fanChart(scenario, facts.simulation, *facts.fan);
    if (chart.kind == Kind::Commitment && facts.commitment)
        return commitmentChart(scenario, *facts.commitment);
    if (chart.kind == Kind::WinnerMap && facts.map)
        return withPlace(mapChart(scenario, *facts.map, Rules::Shown), scenario, facts.map->plane);
    if (chart.kind == Kind::JobSize && facts.reliability)
        return jobSizeChart(facts.evaluation, facts.reliability->workload, facts.reliability->option);
    if (chart.kind == Kind::MoveCash)
        return moveCashChart(facts.evaluation, facts.moves[chart.index].review.option);
    if (chart.kind == Kind::Timing)
        return timingChart(scenario, facts.moves[chart.index].timing, facts.calendar());
    if (chart.kind == Kind::MeasuredDemand)
        return demandChart(scenario, measuredProfile(scenario.workloads[chart.index]));
    if (chart.kind == Kind::PlanOverTime && facts.overTime)
        return planOverTimeChart(scenario, *facts.overTime, facts.calendar());
    PlotContent saved = savingChart(facts.evaluation, leadingOptions(facts), facts.proposed);
    for (Curve& curve : saved.curves)
        curve.weight = curve.weight == Curve::Weight::Strong && curve.option != facts.proposed ? Curve::Weight::Plain
                                                                                               : curve.weight;
    return saved;
}

std::unique_ptr<Chart> chartOf(const ReportFacts& facts, const ChartSlot& slot)
{
    const Scenario& scenario = facts.evaluation.scenario;
    if (slot.chart.kind == Kind::CostByLine) {
        auto bars = std::make_unique<CostBars>();
        bars->setContent(facts.evaluation, std::nullopt, Axes::Fit);
        return bars;
    }
    if (slot.chart.kind == Kind::Losses && facts.reliability) {
        auto bars = std::make_unique<StackedBars>(lossParts());
        showLosses(*bars, facts.evaluation, facts.reliability->all, facts.reliability->option, Axes::Fit);
        return bars;
    }
    if (slot.chart.kind == Kind::Timeline) {
        auto timeline = std::make_unique<TimelineChart>();
        timeline->setPlan(facts.moves[slot.chart.index].review.chosen, facts.moves[slot.chart.index].review.option,
                          facts.calendar());
        return timeline;
    }
    if (slot.chart.kind == Kind::Tornado) {
        auto tornado = std::make_unique<TornadoChart>();
        tornado->setTornado(scenario, facts.tornado.value_or(Tornado()));
        return tornado;
    }
    if (slot.chart.kind == Kind::Difference) {
        const Bridge& bridge = facts.bridges[slot.chart.index];
        auto waterfall = std::make_unique<Waterfall>();
        waterfall->setBridge(bridge, scenario.currency, optionColor(bridge.start.topic.option),
                             optionColor(bridge.end.topic.option));
        return waterfall;
    }
    if (slot.chart.kind == Kind::PinBridge) {
        auto waterfall = std::make_unique<Waterfall>();
        waterfall->setBridge(facts.pinBridges[slot.chart.index].bridge.value_or(Bridge()), scenario.currency,
                             theme().faint, theme().faint);
        return waterfall;
    }
    auto plot = std::make_unique<CurvePlot>();
    plot->setContent(plotOf(facts, slot.chart), Axes::Fit);
    return plot;
}

} // namespace

int heightOnPaper(const ReportFacts& facts, const ReportChart& chart)
{
    switch (chart.kind) {
    case Kind::CostByLine:
    case Kind::Losses:
        return StackedBars::heightFor(std::min(mostChartOptions, countOf(facts.evaluation.options)));
    case Kind::Timeline:
        return TimelineChart::heightFor(
            countOf(timelineRows(facts.evaluation.scenario, facts.moves[chart.index].review.option, facts.calendar())));
    case Kind::Tornado:
        return TornadoChart::heightFor(facts.tornado.value_or(Tornado()));
    case Kind::PinBridge:
        return Waterfall::heightFor(facts.pinBridges[chart.index].bridge.value_or(Bridge()));
    case Kind::Difference:
        return Waterfall::heightFor(facts.bridges[chart.index]);
    case Kind::WinnerMap:
        return 330;
    case Kind::Savings:
        return 180;
    default:
        return 232;
    }
}

void drawChart(const ReportFacts& facts, const ChartSlot& slot)
{
    const InLanguage language(facts.evaluation.scenario.report.language);
    const OnPaper light;
    const std::unique_ptr<Chart> chart = chartOf(facts, slot);
    chart->setAttribute(Qt::WA_DontShowOnScreen);
    chart->setAttribute(Qt::WA_QuitOnClose, false);
    chart->resize(slot.size);
    chart->show();
    *slot.drawing = chart->drawing(Medium::Paper);
}

} // namespace rackoner
