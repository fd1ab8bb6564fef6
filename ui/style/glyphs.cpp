#include "ui/style/glyphs.h"

#include "ui/style/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace rackoner {
namespace {

/// Around the origin.
QPainterPath outlineOf(Glyph glyph)
{
    QPainterPath path;
    const auto line = [&](std::initializer_list<QPointF> points) {
        path.addPolygon(QPolygonF(QList<QPointF>(points)));
    };
    switch (glyph) {
    case Glyph::ChevronDown:
        line({{-3.5, -1.5}, {0, 2}, {3.5, -1.5}});
        break;
    case Glyph::ChevronRight:
        line({{-1.5, -3.5}, {2, 0}, {-1.5, 3.5}});
        break;
    case Glyph::Check:
        line({{-3.5, 0}, {-1, 2.5}, {3.5, -2.5}});
        break;
    case Glyph::Close:
        line({{-3.5, -3.5}, {3.5, 3.5}});
        line({{3.5, -3.5}, {-3.5, 3.5}});
        break;
    case Glyph::Alert:
    case Glyph::Info: {
        const double up = glyph == Glyph::Alert ? -1 : 1;
        path.addEllipse(QPointF(), 7, 7);
        line({{0, 3.5 * up}, {0, -0.5 * up}});
        line({{0, -3.3 * up}, {0, -3.4 * up}});
        break;
    }
    case Glyph::Padlock:
        path.addRoundedRect(QRectF(-4.5, -1, 9, 6.5), 1.5, 1.5);
        path.moveTo(2.5, -1);
        path.arcTo(QRectF(-2.5, -5.5, 5, 5), 0, 180);
        path.lineTo(-2.5, -1);
        break;
    case Glyph::Sidebar:
        path.addRoundedRect(QRectF(-6.5, -5.5, 13, 11), 2, 2);
        line({{-2, -5.5}, {-2, 5.5}});
        break;
    case Glyph::Undo:
    case Glyph::Redo:
        line({{-2.5, -5.5}, {-5.5, -2.5}, {-2.5, 0.5}});
        path.moveTo(-5.5, -2.5);
        path.arcTo(QRectF(-2, -2.5, 8, 8), 90, -180);
        path.lineTo(-2, 5.5);
        break;
    }
    return glyph == Glyph::Redo ? QTransform::fromScale(-1, 1).map(path) : path;
}

/// Draws only when asked, and at the scale that is asked for.
class GlyphEngine : public QIconEngine {
public:
    GlyphEngine(Glyph glyph, const QColor& color) : m_glyph(glyph), m_color(color) {}

    QIconEngine* clone() const override { return new GlyphEngine(m_glyph, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
        constexpr double glyphSize = 16;
        painter->save();
        painter->translate(QRectF(rect).center());
        painter->scale(rect.width() / glyphSize, rect.height() / glyphSize);
        paintGlyph(*painter, {}, m_glyph, mode == QIcon::Disabled ? theme().faint : m_color);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Glyph m_glyph;
    QColor m_color;
};

} // namespace

void paintGlyph(QPainter& painter, const QRectF& box, Glyph glyph, const QColor& color)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(outlineOf(glyph).translated(box.center()),
                       QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

QIcon iconOf(Glyph glyph, const QColor& color)
{
    return QIcon(new GlyphEngine(glyph, color));
}

} // namespace rackoner
