#include "ui/charts/plot_backdrop.h"

#include "ui/charts/chart.h"
#include "ui/style/text_painting.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace rackoner {
namespace {

void paintGuides(QPainter& painter, const PlotFrame& frame, const Backdrop& backdrop)
{
    const QRectF& area = frame.area;
    const auto label = [&](QPointF at, const QString& text) {
        const double width = textWidth(TextRole::Small, text) + 8;
        const QRectF box(std::clamp(at.x() - width / 2, area.left(), std::max(area.left(), area.right() - width)),
                         at.y() - 8, width, 16);
        painter.fillRect(box, theme().card);
        paintText(painter, box, Qt::AlignHCenter, TextRole::Small, text);
    };
    painter.setPen(QPen(theme().text, 1, Qt::DashLine));
    double taken = 0;
    for (const Tick& guide : backdrop.xGuides) {
        const double x = std::round(frame.pixelOf({guide.at, frame.y.low}).x()) + 0.5;
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
        const double half = textWidth(TextRole::Small, guide.label) / 2.0 + 4;
        // Above the plot or, where another label is in the way, just inside it.
        label({x, area.top() + (x - half < taken ? 10 : -10)}, guide.label);
        taken = x - half < taken ? taken : x + half;
    }
    for (const Tick& guide : backdrop.yGuides) {
        const double y = std::round(frame.pixelOf({frame.x.low, guide.at}).y()) + 0.5;
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        label({area.left(), y}, guide.label);
    }
}

} // namespace

void paintBackdrop(QPainter& painter, const PlotFrame& frame, const Backdrop& backdrop)
{
    // On whole pixels, so that neighbours leave no seams.
    const auto snapped = [&](const QPointF& value) { return QPointF(frame.pixelOf(value).toPoint()); };
    const auto boxOf = [&](const QRectF& box) {
        return QRectF(snapped(box.topLeft()), snapped(box.bottomRight())).normalized();
    };

    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Backdrop::Span& span : backdrop.spans) {
        const QRectF box =
            boxOf({QPointF(span.from, frame.y.low), QPointF(std::min(span.to, frame.x.high), frame.y.high)});
        painter.fillRect(box, theme().cautionWash);
        painter.setPen(theme().caution);
        paintText(painter, labelBoxOf(span, frame), Qt::AlignLeft, TextRole::Small, span.label);
    }
    for (const Backdrop::Region& region : backdrop.regions) {
        QPainterPath path;
        for (const QRectF& box : region.boxes)
            path.addRect(boxOf(box));
        painter.fillPath(path, region.color);
    }
    QPainterPath borders;
    for (const QLineF& border : backdrop.borders) {
        borders.moveTo(snapped(border.p1()));
        borders.lineTo(snapped(border.p2()));
    }
    if (!borders.isEmpty())
        painter.strokePath(borders, QPen(theme().muted, 1));

    painter.setRenderHint(QPainter::Antialiasing);
    for (const Backdrop::Band& band : backdrop.bands) {
        QPolygonF outline;
        for (const QPointF& value : band.outline)
            outline << frame.pixelOf(value);
        QPainterPath path;
        path.addPolygon(outline);
        painter.fillPath(path, band.color);
    }
    QList<QRectF> hatched;
    for (const QRectF& box : backdrop.hatched)
        hatched << boxOf(box);
    paintHatching(painter, hatched);
    paintGuides(painter, frame, backdrop);
    for (const Backdrop::Badge& badge : backdrop.badges)
        paintBadge(painter, QRectF(snapped(badge.at) - QPointF(badgeSize, badgeSize) / 2, QSizeF(badgeSize, badgeSize)),
                   badge.option);
}

QRectF labelBoxOf(const Backdrop::Span& span, const PlotFrame& frame)
{
    const double width = textWidth(TextRole::Small, span.label) + 2;
    const double left = std::min(frame.pixelOf({span.from, frame.y.high}).x() + 4, frame.area.right() - width);
    return {std::max(frame.area.left(), left), frame.area.top() + 2, width, 16};
}

void paintHatching(QPainter& painter, const QList<QRectF>& boxes)
{
    QPainterPath lines;
    for (const QRectF& box : boxes)
        addHatching(lines, box, Slant::Rising, 7);
    if (!lines.isEmpty())
        painter.strokePath(lines, QPen(theme().muted, 0.6, Qt::SolidLine, Qt::FlatCap));
}

} // namespace rackoner
