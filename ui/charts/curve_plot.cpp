#include "ui/charts/curve_plot.h"

#include "model/scenario/conventions.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QToolTip>

#include <qcustomplot.h>

namespace rackoner {
namespace {

/// Something drawn by hand on one of the plot's layers.
class Drawing : public QCPLayerable {
public:
    Drawing(QCustomPlot* plot, const QString& layer, std::function<void(QPainter&)> draw)
        : QCPLayerable(plot, layer), m_draw(std::move(draw))
    {
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter*) const override {}
    void draw(QCPPainter* painter) override { m_draw(*painter); }

private:
    std::function<void(QPainter&)> m_draw;
};

void styleAxis(QCPAxis& axis)
{
    axis.setTicker(QSharedPointer<QCPAxisTickerText>::create());
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLength(0, 0);
    axis.setTickLabelFont(fontFor(TextRole::Small));
    axis.setTickLabelColor(theme().muted);
    axis.setTickLabelPadding(6);
    axis.grid()->setPen(QPen(theme().grid, 0));
    axis.grid()->setZeroLinePen(QPen(theme().controlBorder, 0));
}

void applyAxis(QCPAxis& target, const Axis& axis)
{
    target.setScaleType(axis.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    target.setRange(axis.low, axis.high);
    QMap<double, QString> ticks;
    for (const Tick& tick : axis.ticks)
        ticks.insert(tick.at, tick.label);
    target.ticker().staticCast<QCPAxisTickerText>()->setTicks(ticks);
}

QPen penOf(const Curve& curve)
{
    if (curve.weight == Curve::Weight::Dashed)
        return {curve.color, 1, Qt::DashLine};
    return {curve.color, curve.weight == Curve::Weight::Strong ? 3 : 1.6, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin};
}

} // namespace

CurvePlot::CurvePlot() : m_plot(new QCustomPlot)
{
    m_plot->setBackground(theme().card);
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_plot->axisRect()->setAutoMargins(QCP::msNone);
    // One buffer for all layers: a second would be cleared and blended at each step.
    m_plot->layer(QStringLiteral("overlay"))->setMode(QCPLayer::lmLogical);
    styleAxis(*m_plot->xAxis);
    styleAxis(*m_plot->yAxis);
    m_plot->xAxis->grid()->setVisible(false);
    m_plot->installEventFilter(this);

    new Drawing(m_plot, QStringLiteral("grid"), [this](QPainter& painter) {
        if (!m_crosshair)
            return;
        const PlotFrame placed = frame();
        painter.fillRect(
            QRectF(placed.pixelOf({*m_crosshair, 0}).x() - 0.5, placed.area.top(), 1, placed.area.height()),
            theme().faint);
    });
    new Drawing(m_plot, QStringLiteral("overlay"),
                [this](QPainter& painter) { paintAnnotations(painter, frame(), m_content); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
}

PlotFrame CurvePlot::frame() const
{
    const QCPAxisRect& area = *m_plot->axisRect();
    return {QRectF(area.left(), area.top() - 1, area.width(), area.height()), m_content.x, m_content.y,
            static_cast<double>(area.margins().right())};
}

void CurvePlot::setContent(PlotContent content, Axes axes)
{
    const Axis& held = m_content.y;
    if (axes == Axes::Hold && !held.ticks.isEmpty() && content.mustShow >= held.low && content.mustShow <= held.high)
        content.y = held;
    if (axes == Axes::Fit || m_labelWidth == 0)
        m_labelWidth = labelWidthFor(content.curves);
    m_content = std::move(content);
    applyAxis(*m_plot->xAxis, m_content.x);
    applyAxis(*m_plot->yAxis, m_content.y);
    applyMargins();
    applyCurves();
    if (isVisible())
        m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

void CurvePlot::applyMargins()
{
    const QFontMetrics metrics(fontFor(TextRole::Small));
    int left = 30;
    for (const Tick& tick : std::as_const(m_content.y.ticks))
        left = std::max(left, metrics.horizontalAdvance(tick.label));
    m_plot->axisRect()->setMargins({left + 9, 22, std::min(m_labelWidth, m_plot->width() * 36 / 100), 24});
}

void CurvePlot::applyCurves()
{
    while (m_plot->graphCount() > m_content.curves.size())
        m_plot->removeGraph(m_plot->graphCount() - 1);
    for (int i = 0; i < countOf(m_content.curves); ++i) {
        const Curve& curve = m_content.curves.at(i);
        QCPGraph* graph = i < m_plot->graphCount() ? m_plot->graph(i) : m_plot->addGraph();
        graph->setAdaptiveSampling(false);
        graph->setPen(penOf(curve));
        graph->setBrush(curve.fill.isValid() ? QBrush(curve.fill) : QBrush());
        graph->setData(curve.x, curve.y, true);
    }
}

std::optional<int> CurvePlot::hoverIndexAt(const QPoint& place) const
{
    const PlotFrame placed = frame();
    const QList<double>& xs = m_content.hoverXs;
    if (xs.isEmpty() || !placed.area.adjusted(-6, 0, 6, 0).contains(place))
        return std::nullopt;
    const auto nearest = std::ranges::min_element(xs, {}, [&](double x) {
        return std::abs(placed.pixelOf({x, 0}).x() - place.x());
    });
    return static_cast<int>(nearest - xs.begin());
}

QString CurvePlot::toolTipAt(const QPoint& place) const
{
    for (const Marker& marker : m_content.markers) {
        if (!marker.toolTip.isEmpty() && QLineF(frame().pixelOf(marker.at), place).length() < 7)
            return toolTipOf(marker.toolTip);
    }
    const std::optional<int> index = hoverIndexAt(place);
    return index ? m_content.hover(*index) : QString();
}

void CurvePlot::hoverAt(std::optional<QPoint> place)
{
    const std::optional<int> index = place ? hoverIndexAt(*place) : std::nullopt;
    const std::optional<double> crosshair = index ? std::optional(m_content.hoverXs.at(*index)) : std::nullopt;
    if (std::exchange(m_crosshair, crosshair) != crosshair)
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    if (place)
        QToolTip::showText(m_plot->mapToGlobal(*place), toolTipAt(*place), m_plot);
}

void CurvePlot::clickAt(const QPoint& place)
{
    const std::optional<int> index = hoverIndexAt(place);
    if (!index || m_content.curves.isEmpty())
        return;
    const PlotFrame placed = frame();
    const double x = m_content.hoverXs.at(*index);
    std::optional<int> nearest;
    double least = 24;
    for (int i = 0; i < countOf(m_content.curves); ++i) {
        if (const double distance = std::abs(placed.pixelOf({x, m_content.curves.at(i).yAt(x)}).y() - place.y());
            distance <= least) {
            least = distance;
            nearest = i;
        }
    }
    if (nearest)
        emit clicked(*nearest, *index);
}

bool CurvePlot::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseMove:
        hoverAt(static_cast<QMouseEvent*>(event)->position().toPoint());
        return true;
    case QEvent::MouseButtonPress:
        clickAt(static_cast<QMouseEvent*>(event)->position().toPoint());
        return true;
    case QEvent::Leave:
        hoverAt(std::nullopt);
        return false;
    case QEvent::Resize:
        applyMargins();
        return false;
    case QEvent::Show:
        m_plot->replot(QCustomPlot::rpQueuedReplot);
        return false;
    case QEvent::Wheel:
        // The page scrolls, not the plot.
        event->ignore();
        return true;
    default:
        return false;
    }
}

} // namespace rackoner
