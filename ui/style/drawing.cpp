#include "ui/style/drawing.h"

#include "ui/style/theme.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>

namespace rackoner {
namespace {

/// Qt turns every other shape into a path or a polygon for it.
class RecordingEngine : public QPaintEngine {
public:
    explicit RecordingEngine(Drawing& drawing) : QPaintEngine(AllFeatures), m_drawing(drawing) {}

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    void drawPath(const QPainterPath& path) override { add(path, painter()->brush()); }

    // Lines of no length come here, whatever their pen.
    using QPaintEngine::drawPoints;
    void drawPoints(const QPointF*, int) override {}

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        add(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override
    {
        const QFont font = painter()->font();
        m_drawing.addText(painter()->combinedTransform().map(baseline), item.text(),
                          {font.pixelSize(), font.weight(), painter()->pen().color()});
    }

private:
    void add(const QPainterPath& path, const QBrush& brush)
    {
        const QTransform transform = painter()->combinedTransform();
        QPen pen = painter()->pen();
        pen.setWidthF(pen.widthF() > 0 ? pen.widthF() : 1);
        pen.setCosmetic(false);
        const QPainterPath placed = transform.map(path);
        const QRectF clip = transform.mapRect(painter()->clipBoundingRect());
        const bool isCut =
            painter()->hasClipping() && !clip.contains(placed.controlPointRect().adjusted(-0.1, -0.1, 0.1, 0.1));
        m_drawing.addShape(placed, pen, brush, isCut ? std::optional(clip) : std::nullopt);
    }

    Drawing& m_drawing;
};

class Recorder : public QPaintDevice {
public:
    Recorder(Drawing& drawing, QSize size) : m_engine(drawing), m_size(size) {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric what) const override
    {
        switch (what) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        case PdmDepth:
            return 32;
        default:
            return drawingDpi;
        }
    }

private:
    mutable RecordingEngine m_engine;
    QSize m_size;
};

} // namespace

QFont TextStyle::fontFor(const QString& text) const
{
    QFont font(fontFamilies());
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Shaping swaps hyphens and minus signs for glyphs that a PDF's text then lacks, so only scripts that need it get
    // it.
    const bool isSimple = std::ranges::none_of(text, [](QChar letter) {
        return letter.isMark() || letter.direction() == QChar::DirAL || letter.direction() == QChar::DirR;
    });
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | (isSimple ? QFont::PreferNoShaping : 0)));
    return font;
}

Drawing Drawing::record(QSize size, const std::function<void(QPaintDevice&)>& paint)
{
    Drawing drawing;
    Recorder recorder(drawing, size);
    paint(recorder);
    return drawing;
}

void Drawing::addShape(const QPainterPath& path, const QPen& pen, const QBrush& brush,
                       const std::optional<QRectF>& clip)
{
    m_parts.emplace_back(Shape{path, pen, brush, clip});
}

void Drawing::fill(const QRectF& box, const QColor& color)
{
    QPainterPath path;
    path.addRect(box);
    addShape(path, Qt::NoPen, color);
}

void Drawing::addText(const QPointF& baseline, const QString& line, const TextStyle& style)
{
    m_parts.emplace_back(Words{baseline, line, style});
}

void Drawing::addPicture(const QRectF& box, const QImage& image)
{
    m_parts.emplace_back(Picture{box, image});
}

void Drawing::place(std::shared_ptr<const Drawing> other, const QPointF& at, double scale)
{
    m_parts.emplace_back(Placed{std::move(other), at, scale});
}

void Drawing::place(Drawing other, const QPointF& at, double scale)
{
    place(std::make_shared<const Drawing>(std::move(other)), at, scale);
}

void Drawing::paint(QPainter& painter) const
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
    for (const auto& part : m_parts) {
        if (const auto* words = std::get_if<Words>(&part)) {
            painter.setFont(words->style.fontFor(words->line));
            painter.setPen(words->style.color);
            painter.drawText(words->baseline, words->line);
        } else if (const auto* picture = std::get_if<Picture>(&part)) {
            painter.drawImage(picture->box, picture->image);
        } else if (const auto* shape = std::get_if<Shape>(&part)) {
            painter.save();
            if (shape->clip)
                painter.setClipRect(*shape->clip, Qt::IntersectClip);
            painter.setPen(shape->pen);
            painter.setBrush(shape->brush);
            // A path caches things when it is drawn, so each painter gets its own.
            QPainterPath own;
            own.setFillRule(shape->path.fillRule());
            own.addPath(shape->path);
            painter.drawPath(own);
            painter.restore();
        } else {
            const Placed& placed = std::get<Placed>(part);
            painter.save();
            painter.translate(placed.at);
            painter.scale(placed.scale, placed.scale);
            placed.drawing->paint(painter);
            painter.restore();
        }
    }
}

} // namespace rackoner
