#include "ui/inputs/track_slider.h"

#include "model/text/option_text.h"
#include "ui/style/text_painting.h"
#include "ui/style/theme.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace rackoner {
namespace {

constexpr double trackHeight = 14;
constexpr double handleWidth = 12;
constexpr int handleHeight = 26;
constexpr int labelHeight = 15;
constexpr int stopsInPage = 10;

} // namespace

TrackSlider::TrackSlider(Namer namer) : QSlider(Qt::Horizontal), m_namer(std::move(namer))
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

void TrackSlider::setScale(const Scale& scale)
{
    if (scale == m_scale && !m_stops.empty())
        return;
    m_scale = scale;
    m_stops = scale.stops();

    updateGeometry();
    update();
}

void TrackSlider::setReading(double value)
{
    if (std::exchange(m_reading, value) == value)
        return;
    update();
    QAccessibleValueChangeEvent changed(this, value);
    QAccessible::updateAccessibility(&changed);
}

void TrackSlider::setSegments(const std::vector<TrackSegment>& segments, const QStringList& optionNames)
{
    if (segments == m_segments && optionNames == m_optionNames)
        return;
    m_segments = segments;
    m_optionNames = optionNames;
    update();
}

void TrackSlider::setStale(bool stale)
{
    if (std::exchange(m_stale, stale) != stale)
        update();
}

QSize TrackSlider::sizeHint() const
{
    return {240, handleHeight + (hasFewStops() ? labelHeight : 0)};
}

QRectF TrackSlider::track() const
{
    return {0, (handleHeight - trackHeight) / 2, static_cast<double>(width()), trackHeight};
}

double TrackSlider::xOf(double value) const
{
    const double inset = hasFewStops() ? width() / (2.0 * countOf(m_stops)) : handleWidth / 2 + 1;
    return inset + std::clamp(m_scale.positionOf(std::max(value, m_scale.low)), 0.0, 1.0) * (width() - 2 * inset);
}

int TrackSlider::stopNearest(double x) const
{
    const auto after = std::ranges::lower_bound(m_stops.begin() + 1, m_stops.end() - 1, x, {},
                                                [this](double stop) { return xOf(stop); });
    return static_cast<int>(after - m_stops.begin()) - (x - xOf(*(after - 1)) < xOf(*after) - x ? 1 : 0);
}

QRectF TrackSlider::boxOf(size_t segment) const
{
    const TrackSegment& own = m_segments[segment];
    const auto between = [this](const TrackSegment& left, const TrackSegment& right) {
        return std::round((xOf(left.to) + xOf(right.from)) / 2);
    };
    QRectF box = track();
    box.setLeft(segment > 0 ? between(m_segments[segment - 1], own) : own.from <= m_scale.low ? 0 : xOf(own.from));
    box.setRight(segment + 1 < m_segments.size() ? between(own, m_segments[segment + 1])
                 : own.to >= m_scale.high        ? width()
                                                 : xOf(own.to));
    return box;
}

void TrackSlider::paintSegment(QPainter& painter, size_t segment) const
{
    const std::optional<int> winner = m_segments[segment].winner;
    QRectF box = boxOf(segment);
    if (segment > 0 && box.width() > 2)
        box.adjust(1, 0, 0, 0);
    const QColor color = winner ? optionColor(*winner) : theme().border;
    painter.fillRect(box, color);

    // The label goes into the wider part that the handle leaves free.
    const double handle = xOf(m_reading);
    if (handle + handleWidth / 2 > box.left() && handle - handleWidth / 2 < box.right()) {
        if (handle - box.left() > box.right() - handle)
            box.setRight(handle - handleWidth / 2);
        else
            box.setLeft(handle + handleWidth / 2);
    }
    const QStringList labels = winner ? QStringList{m_optionNames.value(*winner), optionLetter(*winner)}
                                      : QStringList{tr("None eligible"), QStringLiteral("×")};
    for (const QString& label : labels) {
        if (textWidth(TextRole::Tiny, label) + (label.size() > 2 ? 8 : 1) <= box.width()) {
            painter.setPen(inkOn(color));
            paintText(painter, box, Qt::AlignHCenter, TextRole::Tiny, label);
            return;
        }
    }
}

void TrackSlider::paintStopLabels(QPainter& painter) const
{
    QFont font = fontFor(TextRole::Tiny);
    for (const double stop : m_stops) {
        font.setWeight(stop == m_reading ? QFont::DemiBold : QFont::Normal);
        painter.setFont(font);
        painter.setPen(stop == m_reading ? theme().text : theme().muted);
        const int room = width() / countOf(m_stops) + 4;
        const QString label = painter.fontMetrics().elidedText(m_namer(stop), Qt::ElideRight, room);
        const double labelWidth = painter.fontMetrics().horizontalAdvance(label);
        painter.drawText(
            QPointF(std::clamp(xOf(stop) - labelWidth / 2, 0.0, std::max(0.0, width() - labelWidth)), height() - 3),
            label);
    }
}

void TrackSlider::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (m_segments.empty() || m_segments.front().from > m_scale.low || m_segments.back().to < m_scale.high)
        painter.fillRect(track(), theme().grid);
    painter.setOpacity(m_stale ? 0.3 : 1);
    for (size_t segment = 0; segment < m_segments.size(); ++segment)
        paintSegment(painter, segment);
    painter.setOpacity(1);

    // Covering the corners rounds the track more smoothly than a clip would.
    QPainterPath corners;
    corners.addRect(track());
    corners.addRoundedRect(track(), 4, 4);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(corners, theme().card);
    if (hasFewStops())
        paintStopLabels(painter);
    if (!isEnabled())
        return;

    const QRectF handle(xOf(m_reading) - handleWidth / 2, 2, handleWidth, handleHeight - 4);
    painter.setPen(QPen(theme().text, 2));
    painter.setBrush(hasFocus() ? theme().accent : theme().card);
    painter.drawRoundedRect(handle, 5, 5);
}

QString TrackSlider::toolTipAt(double x) const
{
    for (size_t i = 0; i < m_segments.size(); ++i) {
        if (x < boxOf(i).left() || x > boxOf(i).right())
            continue;
        const TrackSegment& segment = m_segments[i];
        const QString from = m_namer(segment.from);
        const QString to = m_namer(segment.to);
        if (!segment.winner)
            return from == to ? tr("No option is eligible at %1.").arg(from)
                              : tr("No option is eligible from %1 to %2.").arg(from, to);
        const QString name = m_optionNames.value(*segment.winner);
        return from == to ? tr("%1 wins at %2.").arg(name, from) : tr("%1 wins from %2 to %3.").arg(name, from, to);
    }
    return {};
}

bool TrackSlider::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QSlider::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipOf(m_stale ? QString() : toolTipAt(help->x())), this);
    return true;
}

void TrackSlider::dragTo(double x)
{
    if (const double stop = m_stops[stopNearest(x)]; stop != m_reading)
        emit moved(stop);
}

void TrackSlider::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    emit gestureStarted();
    // Taking hold of the handle must not round a value that was typed.
    const double offset = xOf(m_reading) - event->position().x();
    const bool onHandle = std::abs(offset) <= handleWidth / 2 + 1;
    m_grip = onHandle ? offset : 0;
    if (!onHandle)
        dragTo(event->position().x());
}

void TrackSlider::mouseMoveEvent(QMouseEvent* event)
{
    if (m_grip)
        dragTo(event->position().x() + *m_grip);
}

void TrackSlider::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        finishGesture();
}

void TrackSlider::finishGesture()
{
    m_grip.reset();
    emit gestureFinished();
}

void TrackSlider::stepBy(int stops)
{
    const double margin = std::abs(m_reading) * countTolerance;
    const auto next = stops > 0 ? std::ranges::upper_bound(m_stops, m_reading + margin) - m_stops.begin() - 1
                                : std::ranges::lower_bound(m_stops, m_reading - margin) - m_stops.begin();
    const double stop = m_stops[std::clamp(static_cast<int>(next) + stops, 0, countOf(m_stops) - 1)];
    if (std::abs(stop - m_reading) > margin)
        emit moved(stop);
}

void TrackSlider::keyPressEvent(QKeyEvent* event)
{
    const int page = hasFewStops() ? 1 : stopsInPage;
    int stops = 0;
    switch (event->key()) {
    case Qt::Key_Right:
    case Qt::Key_Up:
        stops = 1;
        break;
    case Qt::Key_Left:
    case Qt::Key_Down:
        stops = -1;
        break;
    case Qt::Key_PageUp:
        stops = page;
        break;
    case Qt::Key_PageDown:
        stops = -page;
        break;
    case Qt::Key_End:
        stops = countOf(m_stops);
        break;
    case Qt::Key_Home:
        stops = -countOf(m_stops);
        break;
    default:
        event->ignore();
        return;
    }
    emit gestureStarted();
    stepBy(stops);
}

void TrackSlider::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat() && !m_grip)
        finishGesture();
}

void TrackSlider::focusOutEvent(QFocusEvent* event)
{
    finishGesture();
    QSlider::focusOutEvent(event);
}

void TrackSlider::wheelEvent(QWheelEvent* event)
{
    // The wheel scrolls the panel.
    event->ignore();
}

} // namespace rackoner
