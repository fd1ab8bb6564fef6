#pragma once

#include <QFont>
#include <QImage>
#include <QPainterPath>
#include <QPen>

#include <functional>
#include <memory>
#include <optional>
#include <variant>

class QPainter;

namespace rackoner {

struct TextStyle {
    int pixels = 12;
    QFont::Weight weight = QFont::Normal;
    QColor color = {};

    /// For that text, with measures that hold at any scale.
    QFont fontFor(const QString& text) const;
};

/// Vectors and text in pixels of 1/96 inch, which any thread can build, and paint on a screen, a printer or a PDF.
class Drawing {
public:
    /// What `paint` draws on the device that it is given, without its pictures.
    static Drawing record(QSize size, const std::function<void(QPaintDevice&)>& paint);

    void addShape(const QPainterPath& path, const QPen& pen, const QBrush& brush,
                  const std::optional<QRectF>& clip = {});
    void fill(const QRectF& box, const QColor& color);
    void addText(const QPointF& baseline, const QString& line, const TextStyle& style);
    void addPicture(const QRectF& box, const QImage& image);
    /// The other may still be filled in later.
    void place(std::shared_ptr<const Drawing> other, const QPointF& at, double scale = 1);
    void place(Drawing other, const QPointF& at, double scale = 1);

    void paint(QPainter& painter) const;

private:
    struct Shape {
        QPainterPath path;
        QPen pen;
        QBrush brush;
        std::optional<QRectF> clip;
    };

    struct Words {
        QPointF baseline;
        QString line;
        TextStyle style;
    };

    struct Picture {
        QRectF box;
        QImage image;
    };

    struct Placed {
        std::shared_ptr<const Drawing> drawing;
        QPointF at;
        double scale;
    };

    std::vector<std::variant<Shape, Words, Picture, Placed>> m_parts;
};

constexpr int drawingDpi = 96;

} // namespace rackoner
