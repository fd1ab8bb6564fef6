#include "ui/charts/plot_annotations.h"

#include "model/base/conventions.h"
#include "model/scenario/edits/scale.h"
#include "ui/charts/plot_backdrop.h"
#include "ui/style/text_painting.h"
#include "ui/style/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace rackoner {
namespace {

constexpr int labelGap = 12;
constexpr int labelBadge = 14;
constexpr int labelPitch = 17;
constexpr int wrappedPitch = 30;
constexpr int textOffset = labelGap + labelBadge + 5;

struct Label {
    const Curve* curve;
    QPointF end;
    double y;
};

/// Moves the labels, sorted from top to bottom, as little as it takes for each to have a line of its own.
void spread(std::vector<Label>& labels, double top, double bottom, int wantedPitch)
{
    struct Run {
        size_t first;
        size_t count;
        double sum;
    };
    const double pitch =
        std::min<double>(wantedPitch, (bottom - top) / static_cast<double>(std::max<size_t>(1, labels.size() - 1)));
    const auto topOf = [&](const Run& run) {
        const double height = static_cast<double>(run.count - 1) * pitch;
        return std::max(top, std::min(run.sum / static_cast<double>(run.count) - height / 2, bottom - height));
    };
    std::vector<Run> runs;
    for (size_t i = 0; i < labels.size(); ++i) {
        Run run{i, 1, labels[i].y};
        for (; !runs.empty() && topOf(runs.back()) + static_cast<double>(runs.back().count) * pitch > topOf(run);
             runs.pop_back())
            run = {runs.back().first, runs.back().count + run.count, runs.back().sum + run.sum};
        runs.push_back(run);
    }
    for (const Run& run : runs) {
        for (size_t i = 0; i < run.count; ++i)
            labels[run.first + i].y = std::round(topOf(run) + static_cast<double>(i) * pitch);
    }
}

/// Between so many labels: enough for two lines each if some name needs that, and there is room.
int pitchFor(const PlotFrame& frame, const PlotContent& content, int count)
{
    return labelWidthFor(content) > frame.labelWidth && count * wrappedPitch <= frame.area.height() + labelBadge
               ? wrappedPitch
               : labelPitch;
}

void paintLabelText(QPainter& painter, const PlotFrame& frame, double top, const QString& text, bool strong, int pitch)
{
    const QRectF box(frame.area.right() + textOffset, top, frame.labelWidth - textOffset, labelBadge);
    const int width = static_cast<int>(box.width());
    painter.setFont(fontFor(strong ? TextRole::SmallStrong : TextRole::Small));
    painter.setPen(strong ? theme().text : theme().muted);
    const QFontMetrics metrics = painter.fontMetrics();
    QStringList lines{text};
    qsizetype cut = pitch == wrappedPitch && metrics.horizontalAdvance(text) > width ? text.lastIndexOf(u' ') : -1;
    while (cut > 0 && metrics.horizontalAdvance(text.left(cut)) > width)
        cut = text.lastIndexOf(u' ', cut - 1);
    if (cut > 0)
        lines = {text.left(cut), text.mid(cut + 1)};
    for (int i = 0; i < countOf(lines); ++i)
        painter.drawText(box.translated(0, labelBadge * (i - (countOf(lines) - 1) / 2.0)),
                         Qt::AlignVCenter | Qt::TextDontClip, shortenedName(metrics, lines[i], width));
}

void paintKeys(QPainter& painter, const PlotFrame& frame, const PlotContent& content)
{
    const QList<Backdrop::Key>& keys = content.backdrop.keys;
    const int pitch = pitchFor(frame, content, countOf(keys));
    QRectF box(frame.area.right() + labelGap, frame.area.top(), labelBadge, labelBadge);
    for (const Backdrop::Key& key : keys) {
        if (key.option) {
            paintBadge(painter, box, *key.option);
        } else {
            paintBox(painter, box, 2, key.color.isValid() ? key.color : theme().card, theme().faint);
            paintHatching(painter, key.color.isValid() ? QList<QRectF>() : QList{box});
        }
        paintLabelText(painter, frame, box.top(), key.label, false, pitch);
        box.translate(0, std::min<double>(std::max(pitch, labelPitch + 3), frame.area.height() / countOf(keys)));
    }
}

void paintLabels(QPainter& painter, const PlotFrame& frame, const PlotContent& content)
{
    std::vector<Label> labels;
    for (const Curve& curve : content.curves) {
        if (!curve.label.isEmpty() && !curve.x.isEmpty()) {
            const QPointF end = frame.pixelOf({curve.x.back(), curve.y.back()});
            labels.push_back({&curve, end, std::clamp(end.y(), frame.area.top(), frame.area.bottom())});
        }
    }
    std::ranges::stable_sort(labels, {}, [](const Label& label) { return label.end.y(); });
    const int pitch = pitchFor(frame, content, countOf(labels));
    spread(labels, frame.area.top() - 6, frame.area.bottom() - 3 - (pitch - labelPitch) / 2.0, pitch);

    const double left = frame.area.right();
    for (const Label& label : labels) {
        const Curve& curve = *label.curve;
        const QRectF badge(left + labelGap, label.y - labelBadge / 2.0, labelBadge, labelBadge);
        if (frame.area.adjusted(0, -1, 1, 1).contains(label.end) && label.end.x() > left - 1) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(theme().faint, 1, Qt::DotLine));
            painter.drawLine(label.end, QPointF(badge.left(), label.y));
        }
        const Curve::Weight weight = curve.labelWeight.value_or(curve.weight);
        if (curve.option)
            paintBadge(painter, badge, *curve.option, weight == Curve::Weight::Dashed);
        else
            painter.fillRect(badge.adjusted(1, 5, -1, -5),
                             weight == Curve::Weight::Ghost ? paled(curve.color, 0.3) : curve.color);
        paintLabelText(painter, frame, badge.top(), curve.label, weight == Curve::Weight::Strong, pitch);
    }
}

/// Returns the room that the line takes.
QRectF paintHere(QPainter& painter, const PlotFrame& frame, const Tick& here)
{
    const double x = std::round(frame.pixelOf({here.at, frame.y.low}).x()) + 0.5;
    painter.setPen(QPen(theme().text, 1, Qt::DashLine));
    painter.drawLine(QLineF(x, frame.area.top() - 2, x, frame.area.bottom()));
    painter.setFont(fontFor(TextRole::SmallStrong));
    const double width = painter.fontMetrics().horizontalAdvance(here.label);
    painter.drawText(
        QPointF(std::max(frame.area.left(), std::min(x - width / 2, frame.area.right() - width)), frame.area.top() - 7),
        here.label);
    return {x - 1, frame.area.top(), 2, frame.area.height()};
}

/// How many of the curves' points, sampled across the box, it would hide.
int hiddenPoints(const QRectF& box, const PlotFrame& frame, const QList<Curve>& curves)
{
    constexpr int samples = 8;
    const Scale along{frame.x.low, frame.x.high, frame.x.logarithmic};
    int hidden = 0;
    for (int i = 0; i < samples; ++i) {
        const auto valueAt = [&](int step) {
            return along.valueAt((box.left() + box.width() * step / samples - frame.area.left()) / frame.area.width());
        };
        const double from = valueAt(i);
        const double to = valueAt(i + 1);
        for (const Curve& curve : curves) {
            const double a = frame.pixelOf({frame.x.low, curve.yAt(from)}).y();
            const double b = frame.pixelOf({frame.x.low, curve.yAt(to)}).y();
            hidden += std::max(a, b) >= box.top() && std::min(a, b) <= box.bottom() ? 1 : 0;
        }
    }
    return hidden;
}

struct CalloutPlace {
    QRectF box;
    int hidden = 0;
    double penalty = 0;
};

/// Improves on `best` with a place that hides fewer curves or lies nearer, and covers no other label.
void placeCallout(std::optional<CalloutPlace>& best, QSizeF size, QPointF point, const PlotFrame& frame,
                  const QList<Curve>& curves, const QList<QRectF>& taken)
{
    const QRectF& area = frame.area;
    for (const double top :
         {area.bottom() - size.height() - 3, point.y() + 22, point.y() - size.height() - 22, area.top() + 3}) {
        for (const double shift : {0.5, 0.9, 0.1, 1.15, -0.15}) {
            const double left =
                std::max(area.left(), std::min(point.x() - size.width() * shift, area.right() - size.width()));
            const QRectF box(QPointF(left, top), size);
            const double distance = QLineF(box.center(), point).length();
            const auto covers = [&](const QRectF& other) { return other.intersects(box); };
            if ((best && distance >= best->penalty) || !area.adjusted(-1, 0, 1, 0).contains(box) ||
                std::ranges::any_of(taken, covers))
                continue;
            const int hidden = hiddenPoints(box, frame, curves);
            if (const double penalty = distance + 60.0 * hidden; !best || penalty < best->penalty)
                best = {box, hidden, penalty};
        }
    }
}

/// Only the first callout may cover a curve. Others that would are left to the tooltip.
void paintCallout(QPainter& painter, const PlotFrame& frame, const PlotContent& content, const Marker& marker,
                  QList<QRectF>& taken)
{
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QPointF point = frame.pixelOf(marker.at);
    painter.setFont(fontFor(TextRole::Small));
    std::optional<CalloutPlace> place;
    for (const double room : {std::clamp(frame.area.width() * 0.55, 150.0, 230.0), 135.0}) {
        if (place && place->hidden == 0)
            break;
        const QSizeF size =
            painter.fontMetrics().boundingRect(QRect(0, 0, static_cast<int>(room), 0), flags, marker.callout).size() +
            QSize(6, 2);
        placeCallout(place, size, point, frame, content.curves, taken);
    }
    if (!place || (place->hidden > 1 && &marker != &content.markers.front()))
        return;
    const QRectF& box = place->box;
    const QPointF anchor(std::clamp(point.x(), box.left() + 4, box.right() - 4),
                         std::clamp(point.y(), box.top(), box.bottom()));
    taken << box << QRectF(point, anchor).normalized().adjusted(-1, 0, 1, 0);
    painter.setPen(theme().faint);
    painter.drawLine(point, anchor);
    QColor ground = theme().card;
    ground.setAlpha(225);
    painter.fillRect(box, ground);
    painter.setPen(theme().text);
    painter.drawText(box, flags, marker.callout);
}

} // namespace

QPointF PlotFrame::pixelOf(const QPointF& value) const
{
    return {area.left() + area.width() * Scale{x.low, x.high, x.logarithmic}.positionOf(value.x()),
            area.bottom() - area.height() * Scale{y.low, y.high, y.logarithmic}.positionOf(value.y())};
}

QPointF PlotFrame::valueOf(const QPointF& pixel) const
{
    return {Scale{x.low, x.high, x.logarithmic}.valueAt((pixel.x() - area.left()) / area.width()),
            Scale{y.low, y.high, y.logarithmic}.valueAt((area.bottom() - pixel.y()) / area.height())};
}

int labelWidthFor(const PlotContent& content)
{
    const QFontMetrics metrics(fontFor(TextRole::SmallStrong));
    int widest = 24;
    const auto fit = [&](const QString& label) {
        widest = std::max(widest, metrics.horizontalAdvance(label) + textOffset + 2);
    };
    for (const Curve& curve : content.curves)
        fit(curve.label);
    for (const Backdrop::Key& key : content.backdrop.keys)
        fit(key.label);
    return widest;
}

void paintAnnotations(QPainter& painter, const PlotFrame& frame, const PlotContent& content)
{
    paintLabels(painter, frame, content);
    paintKeys(painter, frame, content);
    painter.setRenderHint(QPainter::Antialiasing);
    QList<QRectF> taken;
    if (content.here)
        taken << paintHere(painter, frame, *content.here);

    for (const Backdrop::Span& span : content.backdrop.spans)
        taken << labelBoxOf(span, frame);
    QList<const Marker*> visible;
    for (const Marker& marker : content.markers) {
        if (const QPointF point = frame.pixelOf(marker.at); frame.area.adjusted(-1, -1, 1, 1).contains(point)) {
            visible << &marker;
            taken << QRectF(point - QPointF(5, 5), QSizeF(10, 10));
        }
    }
    for (const Marker* marker : std::as_const(visible)) {
        if (!marker->callout.isEmpty())
            paintCallout(painter, frame, content, *marker, taken);
    }
    for (const Marker* marker : std::as_const(visible)) {
        const bool filled = marker->color.isValid();
        const double radius = filled ? 5.5 : marker->callout.isEmpty() ? 3 : 4;
        painter.setPen(QPen(filled ? theme().card : theme().text, radius > 3 ? 1.5 : 1));
        painter.setBrush(filled ? marker->color : theme().card);
        painter.drawEllipse(frame.pixelOf(marker->at), radius, radius);
    }
}

} // namespace rackoner
