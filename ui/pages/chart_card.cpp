#include "ui/pages/chart_card.h"

#include "model/report/slider_text.h"
#include "ui/charts/cash_chart.h"
#include "ui/charts/chart_options.h"
#include "ui/charts/cost_bars.h"
#include "ui/charts/cost_curve_chart.h"
#include "ui/charts/demand_chart.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/title_chooser.h"

#include <QBoxLayout>
#include <QStackedLayout>

namespace rackoner {

ChartCard::ChartCard(Document& document, LiveResults& results, ChartKind kind, const QString& name)
    : m_document(document), m_results(results), m_kind(kind), m_subtitle(new LiveText(TextRole::Small, theme().muted)),
      m_note(new Chip), m_stack(new QStackedLayout), m_plot(new CurvePlot)
{
    setObjectName(name);
    auto* chooser =
        new TitleChooser({tr("Cost against utilization"), tr("Cost against spend"), tr("Cost against run length"),
                          tr("Cumulative cash"), tr("Cost by line"), tr("Demand against capacity")});
    chooser->setObjectName(name + "Chooser");
    chooser->setAccessibleName(tr("Chart"));
    chooser->setCurrentIndex(static_cast<int>(kind));
    connect(chooser, &QComboBox::currentIndexChanged, this,
            [this](int index) { switchTo(static_cast<ChartKind>(index)); });

    auto* heading = new QHBoxLayout;
    heading->addWidget(chooser);
    heading->addStretch();
    heading->addWidget(m_note);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(cardPadding - QMargins(0, 2, 4, 4));
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(m_subtitle);
    column->addLayout(m_stack, 1);
    m_stack->addWidget(m_plot);

    results.setNeeds(this, {curveSlider(), kind == ChartKind::Demand});
    connect(&results, &LiveResults::evaluationArrived, this, [this] {
        if (!curveSlider())
            refresh();
    });
    connect(&results, &LiveResults::curvesArrived, this, [this] {
        if (curveSlider())
            refresh();
    });
    connect(m_plot, &CurvePlot::clicked, this, &ChartCard::explainPoint);
    connect(&results, &LiveResults::stalenessChanged, this, &ChartCard::showStaleness);
    connect(&document, &Document::gestureEnded, this, &ChartCard::refresh);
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

void ChartCard::switchTo(ChartKind kind)
{
    m_kind = kind;
    m_results.setNeeds(this, {curveSlider(), kind == ChartKind::Demand});
    refresh();
}

void ChartCard::showEvent(QShowEvent*)
{
    switchTo(m_kind);
}

void ChartCard::hideEvent(QHideEvent*)
{
    m_results.setNeeds(this, {});
}

void ChartCard::refresh()
{
    if (!isVisible())
        return;
    if (const std::optional<Slider> slider = curveSlider())
        showCurves(*slider);
    else if (const Evaluation* evaluation = m_results.evaluation())
        showEvaluation(*evaluation);
    showStaleness();
}

void ChartCard::showCurves(Slider slider)
{
    const Dated<CostCurves>* curves = m_results.curves(slider);
    if (!curves)
        showPlot({}, {});
    else if (!canMove(curves->scenario, slider))
        showPlot({}, tr("Spend cannot move while the price paid is 0"));
    else
        showPlot(costCurveChart(curves->scenario, curves->result),
                 costCurveSubtitle(slider, curves->result.request.steering.hold));
}

void ChartCard::showEvaluation(const Evaluation& evaluation)
{
    std::optional<int> focus = m_results.focus();
    if (focus >= countOf(evaluation.options))
        focus.reset();
    if (m_kind == ChartKind::CumulativeCash) {
        showPlot(cashChart(evaluation, focus),
                 tr("From signature, not discounted. The last step settles what is left"));
    } else if (m_kind == ChartKind::Demand) {
        const DemandProfile* profile = m_results.demandProfile();
        showPlot(profile ? demandChart(evaluation, *profile) : PlotContent(),
                 profile ? demandSubtitle(evaluation, *profile) : QString());
    } else {
        if (!m_bars) {
            m_bars = new CostBars;
            m_stack->addWidget(m_bars);
            connect(m_bars, &CostBars::clicked, this, [this](int option, CostGroup group) {
                emit explainRequested({{.kind = Topic::Kind::Group, .option = option, .group = group}});
            });
        }
        m_stack->setCurrentWidget(m_bars);
        m_bars->setContent(evaluation, focus, m_document.isInGesture() ? Axes::Hold : Axes::Fit);
        m_subtitle->setText(tr("Present cost. GPU-hours are useful, lost to reruns, or idle"));
    }
}

void ChartCard::showPlot(PlotContent content, const QString& subtitle)
{
    m_stack->setCurrentWidget(m_plot);
    m_plot->setContent(std::move(content), m_document.isInGesture() ? Axes::Hold : Axes::Fit);
    m_subtitle->setText(subtitle);
}

void ChartCard::showStaleness()
{
    const bool stale = curveSlider() ? m_results.areCurvesStale() : m_results.isEvaluationStale();
    const int options = countOf(m_document.scenario().options);
    if (stale)
        m_note->set(tr("Updating…"), theme().caution, theme().cautionWash);
    else if (options > mostChartOptions && m_kind != ChartKind::Demand)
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
    const Dated<CostCurves>* curves = slider ? m_results.curves(*slider) : nullptr;
    if (!option || !curves)
        return;
    const CurveRequest& request = curves->result.request;
    const double value = m_plot->content().hoverXs[point];
    emit explainRequested(
        {{request.slider == Slider::Spend ? Topic::Kind::PerUsefulHour : Topic::Kind::PresentCost, *option},
         Variable(request.slider, request.steering).at(curves->scenario, value),
         tr("With %1 at %2")
             .arg(inputOf(request.slider).label(), sliderValueText(curves->scenario, request.slider, value))});
}

} // namespace rackoner
