#include "ui/charts/curve_plot.h"

#include "model/base/conventions.h"
#include "ui/charts/plot_backdrop.h"
#include "ui/style/text_painting.h"
#include "ui/style/theme.h"

#include <QToolTip>

#include <qcustomplot.h>

namespace rackoner {
namespace {

/// Something drawn by hand on one of the plot's layers.
class ByHand : public QCPLayerable {
public:
    ByHand(QCustomPlot* plot, const QString& layer, std::function<void(QPainter&)> draw)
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

/// The horizontal axis, without the labels that would touch the one before.
Axis withLabelsApart(const PlotFrame& frame)
{
    constexpr int gap = 4;
    Axis axis = frame.x;
    double taken = std::numeric_limits<double>::lowest();
    for (Tick& tick : axis.ticks) {
        const double middle = frame.pixelOf({tick.at, frame.y.low}).x();
        if (const double half = textWidth(TextRole::Small, tick.label) / 2.0; middle - half < taken + gap)
            tick.label.clear();
        else
            taken = middle + half;
    }
    return axis;
}

QPen penOf(const Curve& curve)
{
    if (curve.weight == Curve::Weight::Ghost)
        return {paled(curve.color, 0.3), 5, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin};
    if (curve.weight == Curve::Weight::Dashed)
        return {curve.color, 1, Qt::DashLine};
    return {curve.color, curve.weight == Curve::Weight::Strong ? 3 : 1.6, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin};
}

QCPScatterStyle markOf(const Curve& curve)
{
    // No circle, which marks a crossover.
    constexpr std::array shapes{QCPScatterStyle::ssSquare, QCPScatterStyle::ssTriangle, QCPScatterStyle::ssDiamond,
                                QCPScatterStyle::ssCross, QCPScatterStyle::ssTriangleInverted};
    const int option = curve.option.value_or(0);
    const bool hollow = option / countOf(shapes) % 2 == 1;
    return {shapes[option % shapes.size()], curve.color, hollow ? theme().card : curve.color, 5};
}

} // namespace

CurvePlot::CurvePlot() : m_plot(new QCustomPlot(this))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_plot->hide();
    m_plot->setBackground(theme().card);
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->axisRect()->setAutoMargins(QCP::msNone);
    styleAxis(*m_plot->xAxis);
    styleAxis(*m_plot->yAxis);
    m_plot->xAxis->grid()->setVisible(false);

    new ByHand(m_plot, QStringLiteral("grid"), [this](QPainter& painter) {
        const PlotFrame placed = frame();
        paintBackdrop(painter, placed, m_content.backdrop);
        if (!m_crosshair)
            return;
        painter.fillRect(
            QRectF(placed.pixelOf({*m_crosshair, placed.y.low}).x() - 0.5, placed.area.top(), 1, placed.area.height()),
            theme().faint);
    });
    new ByHand(m_plot, QStringLiteral("overlay"),
               [this](QPainter& painter) { paintAnnotations(painter, frame(), m_content); });
}

QMargins CurvePlot::margins() const
{
    int left = 30;
    for (const Tick& tick : m_content.y.ticks)
        left = std::max(left, textWidth(TextRole::Small, tick.label));
    return {left + 9, 22, std::min(m_labelWidth, width() * 36 / 100), 24};
}

PlotFrame CurvePlot::frame() const
{
    const QMargins around = margins();
    return {QRectF(rect().marginsRemoved(around)).translated(0, -1), m_content.x, m_content.y,
            static_cast<double>(around.right())};
}

void CurvePlot::setContent(PlotContent content, Axes axes)
{
    const Axis& held = m_content.y;
    if (axes == Axes::Hold && !held.ticks.isEmpty() && content.mustShow >= held.low && content.mustShow <= held.high)
        content.y = held;
    if (axes == Axes::Fit || m_labelWidth == 0)
        m_labelWidth = labelWidthFor(content);
    m_content = std::move(content);
    update();
}

void CurvePlot::paintOn(QPaintDevice& device, Medium medium)
{
    applyAxis(*m_plot->xAxis, withLabelsApart(frame()));
    applyAxis(*m_plot->yAxis, m_content.y);
    m_plot->axisRect()->setMargins(margins());
    applyCurves(medium);
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized, &device != this);
    m_plot->toPainter(&painter, width(), height());
}

void CurvePlot::applyCurves(Medium medium)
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
        const bool isMarked =
            medium == Medium::Paper && curve.option && !curve.label.isEmpty() && curve.weight != Curve::Weight::Strong;
        graph->setScatterStyle(isMarked ? markOf(curve) : QCPScatterStyle());
        graph->setScatterSkip(std::max(0, countOf(curve.x) / 9 - 1));
    }
}

std::optional<int> CurvePlot::hoverIndexAt(const QPoint& place) const
{
    const PlotFrame placed = frame();
    const QList<double>& xs = m_content.hoverXs;
    if (xs.isEmpty() || !placed.area.adjusted(-6, 0, 6, 0).contains(place))
        return std::nullopt;
    const auto nearest = std::ranges::min_element(xs, {}, [&](double x) {
        return std::abs(placed.pixelOf({x, placed.y.low}).x() - place.x());
    });
    return static_cast<int>(nearest - xs.begin());
}

QString CurvePlot::toolTipAt(const QPoint& place) const
{
    for (const Marker& marker : m_content.markers) {
        if (!marker.toolTip.isEmpty() && QLineF(frame().pixelOf(marker.at), place).length() < 7)
            return toolTipOf(marker.toolTip);
    }
    if (m_content.hoverAnywhere)
        return frame().area.contains(place) ? m_content.hoverAnywhere(frame().valueOf(place)).richText() : QString();
    const std::optional<int> index = hoverIndexAt(place);
    return index ? m_content.hover(*index).richText() : QString();
}

void CurvePlot::hoverAt(std::optional<QPoint> place)
{
    const std::optional<int> index = place ? hoverIndexAt(*place) : std::nullopt;
    const std::optional<double> crosshair = index ? std::optional(m_content.hoverXs.at(*index)) : std::nullopt;
    if (std::exchange(m_crosshair, crosshair) != crosshair)
        update();
    if (place)
        QToolTip::showText(mapToGlobal(*place), toolTipAt(*place), this);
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
            distance <= least && m_content.curves.at(i).weight != Curve::Weight::Ghost) {
            least = distance;
            nearest = i;
        }
    }
    if (nearest)
        emit clicked(*nearest, *index);
}

void CurvePlot::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_dragging = m_content.hoverAnywhere && frame().area.adjusted(-6, -6, 6, 6).contains(event->position());
    if (m_dragging)
        emit draggedTo(frame().valueOf(event->position()));
    else
        clickAt(event->position().toPoint());
}

void CurvePlot::mouseMoveEvent(QMouseEvent* event)
{
    if (m_dragging)
        emit draggedTo(frame().valueOf(event->position()));
    else
        hoverAt(event->position().toPoint());
}

void CurvePlot::mouseReleaseEvent(QMouseEvent*)
{
    if (std::exchange(m_dragging, false))
        emit dragFinished();
}

void CurvePlot::leaveEvent(QEvent*)
{
    hoverAt(std::nullopt);
}

} // namespace rackoner
