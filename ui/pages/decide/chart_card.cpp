#include "ui/pages/decide/chart_card.h"

#include "model/base/text.h"
#include "model/text/fleet_text.h"
#include "model/text/option_text.h"
#include "model/text/slider_text.h"
#include "ui/charts/cash_chart.h"
#include "ui/charts/chart_options.h"
#include "ui/charts/cost_bars.h"
#include "ui/charts/cost_curve_chart.h"
#include "ui/charts/demand_chart.h"
#include "ui/charts/fleet_charts.h"
#include "ui/charts/ghost_chart.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/title_chooser.h"

#include <QBoxLayout>
#include <QStackedLayout>

namespace rackoner {

ChartCard::ChartCard(Workbench& bench, ChartKind kind, const QString& name)
    : m_document(bench.document), m_results(bench.results), m_ghost(bench.ghost), m_kind(kind),
      m_chooser(
          new TitleChooser({costCurveTitle(Slider::Utilization), costCurveTitle(Slider::Spend),
                            costCurveTitle(Slider::RunLength), tr("Cumulative cash"), tr("Cost by line"),
                            tr("Demand against capacity"), tr("The plan over time"), tr("Cash saved against today")})),
      m_subtitle(new LiveText(TextRole::Small, theme().muted)), m_note(new Chip), m_stack(new QStackedLayout),
      m_plot(new CurvePlot)
{
    setObjectName(name);
    m_chooser->setObjectName(name + "Chooser");
    m_chooser->setAccessibleName(tr("Chart"));
    m_chooser->setCurrentIndex(static_cast<int>(kind));
    connect(m_chooser, &QComboBox::currentIndexChanged, this,
            [this](int index) { switchTo(static_cast<ChartKind>(index)); });

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_chooser);
    heading->addStretch();
    heading->addWidget(m_note);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(cardPadding - QMargins(0, 2, 4, 4));
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(m_subtitle);
    column->addLayout(m_stack, 1);
    m_stack->addWidget(m_plot);

    stateNeeds({curveSlider(), kind == ChartKind::Demand, kind == ChartKind::OverTime});
    connect(&m_results, &LiveResults::plansArrived, this, [this] {
        if (!curveSlider())
            refresh();
    });
    connect(&m_results, &LiveResults::curvesArrived, this, [this] {
        if (curveSlider())
            refresh();
    });
    connect(&m_ghost, &Ghost::arrived, this, &ChartCard::refresh);
    connect(&m_ghost, &Ghost::replaced, this, [this] {
        if (isVisible())
            switchTo(m_kind);
    });
    connect(m_plot, &CurvePlot::clicked, this, &ChartCard::explainPoint);
    connect(&m_results, &LiveResults::stalenessChanged, this, &ChartCard::showStaleness);
    connect(&m_document, &Document::gestureEnded, this, &ChartCard::refresh);
}

std::optional<Slider> ChartCard::curveSlider() const
{
    switch (m_kind) {
    case ChartKind::CostByUtilization:
        return Slider::Utilization;
    case ChartKind::CostBySpend:
        return Slider::Spend;
    case ChartKind::CostByRunLength:
        return Slider::RunLength;
    default:
        return std::nullopt;
    }
}

void ChartCard::choose(ChartKind kind)
{
    m_chooser->setCurrentIndex(static_cast<int>(kind));
}

void ChartCard::showPlanWhile(bool isWanted)
{
    if (std::exchange(m_isPlanWanted, isWanted) == isWanted)
        return;
    const ChartKind before = m_kind;
    choose(isWanted ? ChartKind::OverTime : m_returnsTo.value_or(m_kind));
    m_returnsTo = before;
}

void ChartCard::switchTo(ChartKind kind)
{
    m_returnsTo = kind == m_kind ? m_returnsTo : std::nullopt;
    m_kind = kind;
    stateNeeds({curveSlider(), kind == ChartKind::Demand, kind == ChartKind::OverTime});
    refresh();
}

void ChartCard::showEvent(QShowEvent*)
{
    switchTo(m_kind);
}

void ChartCard::hideEvent(QHideEvent*)
{
    stateNeeds({});
}

void ChartCard::stateNeeds(const ChartNeeds& needs)
{
    m_results.setNeeds(this, needs);
    if (LiveResults* ghost = m_ghost.results())
        ghost->setNeeds(this, needs);
}

void ChartCard::refresh()
{
    if (!isVisible())
        return;
    if (m_kind != ChartKind::CostByLine)
        showPlot();
    else if (const Evaluation* evaluation = m_results.plans())
        showBars(*evaluation);
    static_cast<Chart*>(m_stack->currentWidget())->setHeading(m_chooser->currentText(), m_subtitle->text());
    showStaleness();
}

std::optional<int> ChartCard::focusIn(const LiveResults& results)
{
    return results.focus() < countOf(results.plans()->options) ? results.focus() : std::nullopt;
}

std::optional<ChartCard::Plot> ChartCard::plotOf(const LiveResults& results) const
{
    const int most = m_results.showsAllOptions() ? mostChartOptions : nearestOptions;
    if (const std::optional<Slider> slider = curveSlider()) {
        const Dated<CostCurves>* curves = results.curves(*slider);
        if (!curves)
            return std::nullopt;
        if (!canMove(curves->scenario, *slider))
            return Plot{&curves->scenario, {}, tr("Spend cannot move while the price paid is 0")};
        return Plot{&curves->scenario, costCurveChart(curves->scenario, curves->result, most),
                    costCurveSubtitle(curves->scenario, *slider, curves->result.request.steering)};
    }
    const Evaluation* evaluation = results.plans();
    if (evaluation && (m_kind == ChartKind::CumulativeCash || m_kind == ChartKind::CashSaved)) {
        const std::optional<int> focus = focusIn(results);
        const QList<int> shown = chartOptions(evaluation->order, evaluation->today, focus, most);
        return m_kind == ChartKind::CashSaved
                   ? Plot{&evaluation->scenario, savingChart(*evaluation, shown, focus),
                          tr("Added up over time, as planned and not discounted")}
                   : Plot{&evaluation->scenario, cashChart(*evaluation, shown, focus),
                          tr("From now, not discounted. The last step settles what is left")};
    }
    if (m_kind == ChartKind::OverTime) {
        const PlanOverTime* plan = results.planOverTime();
        if (!evaluation || !plan)
            return std::nullopt;
        const Scenario& scenario = evaluation->scenario;
        return Plot{&scenario, planOverTimeChart(scenario, *plan, Calendar(scenario, QDate::currentDate())),
                    tr("%1. %2", "a plan, and how to read its chart")
                        .arg(optionLabel(scenario, plan->row), planOverTimeKey(scenario, *plan))};
    }
    const DemandProfile* profile = results.demandProfile();
    if (!evaluation || !profile)
        return std::nullopt;
    return Plot{&evaluation->scenario, demandChart(evaluation->scenario, *profile),
                demandSubtitle(*evaluation, *profile)};
}

void ChartCard::showPlot()
{
    Plot plot = plotOf(m_results).value_or(Plot{nullptr, {}, {}});
    if (const std::optional<Plot> ghost = plot.scenario && m_ghost.results() && m_kind != ChartKind::OverTime
                                              ? plotOf(*m_ghost.results())
                                              : std::nullopt) {
        const Format format(plot.scenario->currency);
        addGhost(plot.content, *plot.scenario, ghost->content, *ghost->scenario, oneLine(m_ghost.name()),
                 [&](double value) {
                     return m_kind == ChartKind::Demand ? format.number(value, 3) : format.shortMoney(value);
                 });
    }
    if (m_kind == ChartKind::CashSaved && m_savingAxis && m_savingAxis->canStandFor(plot.content.y))
        plot.content.y = *m_savingAxis;
    m_stack->setCurrentWidget(m_plot);
    m_plot->setContent(std::move(plot.content), m_document.isInGesture() ? Axes::Hold : Axes::Fit);
    m_subtitle->setText(plot.subtitle);
}

void ChartCard::showBars(const Evaluation& evaluation)
{
    if (!m_bars) {
        m_bars = new CostBars;
        m_stack->addWidget(m_bars);
        connect(m_bars, &CostBars::clicked, this, [this](int option, int part) {
            const auto group = static_cast<CostGroup>(part);
            emit explainRequested({{.kind = Topic::Kind::Group, .option = option, .group = group}});
        });
    }
    const Evaluation* ghost = m_ghost.results() ? m_ghost.results()->plans() : nullptr;
    m_stack->setCurrentWidget(m_bars);
    m_bars->setContent(evaluation, focusIn(m_results), m_document.isInGesture() ? Axes::Hold : Axes::Fit, ghost);
    m_subtitle->setText(ghost ? tr("Present cost. The grey lines are the ghost, “%1”").arg(oneLine(m_ghost.name()))
                              : tr("Present cost. GPU-hours are useful, lost to reruns, or idle"));
}

void ChartCard::showStaleness()
{
    const bool stale = curveSlider() ? m_results.areCurvesStale() : m_results.isEvaluationStale();
    const int options = m_results.plans() ? countOf(m_results.plans()->order) : 0;
    if (stale)
        m_note->set(tr("Updating…"), theme().caution, theme().cautionWash);
    else if (options > mostChartOptions &&
             (m_kind == ChartKind::CostByLine ||
              (m_results.showsAllOptions() && m_kind != ChartKind::Demand && m_kind != ChartKind::OverTime)))
        m_note->set(tr("%1 of %n option(s)", nullptr, options).arg(mostChartOptions), theme().muted, theme().page);
    else
        m_note->set({}, theme().muted, theme().card);
    setVeiled(*m_stack->currentWidget(), stale);
}

void ChartCard::explainPoint(int curve, int point)
{
    const std::optional<int> option = m_plot->content().curves[curve].option;
    const std::optional<Slider> slider = curveSlider();
    if (option && m_kind == ChartKind::CumulativeCash)
        emit explainRequested({{.kind = Topic::Kind::Cash, .option = *option, .to = point}});
    if (option && m_kind == ChartKind::CashSaved)
        emit explainRequested(
            {{.kind = Topic::Kind::Cash, .option = *option, .to = point, .against = m_document.scenario().todayRow()}});
    const Dated<CostCurves>* curves = slider ? m_results.curves(*slider) : nullptr;
    if (!option || !curves)
        return;
    const CurveRequest& request = curves->result.request;
    const double value = m_plot->content().hoverXs[point];
    emit explainRequested(
        {{request.slider == Slider::Spend && curves->scenario.finance.demandUncertainty == 0
              ? Topic::Kind::PerUsefulHour
              : Topic::Kind::ExpectedCost,
          *option},
         Parameter(request.slider, request.steering).at(curves->scenario, value),
         tr("With %1 at %2")
             .arg(inputOf(request.slider).label(), sliderValueText(curves->scenario, request.slider, value))});
}

} // namespace rackoner
