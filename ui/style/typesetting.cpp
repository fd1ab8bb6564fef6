#include "ui/style/typesetting.h"

#include "ui/style/theme.h"

#include <QFontMetricsF>
#include <QTextLayout>

namespace rackoner {

void Block::append(Block other, double gapBefore, double left)
{
    drawing.place(std::move(other.drawing), {left, height + gapBefore});
    height += gapBefore + other.height;
}

void Block::appendRule(double width, const QColor& color, double gapBefore)
{
    drawing.fill({0, height + gapBefore, width, 0.75}, color);
    height += gapBefore + 1;
}

double widthOf(const QString& line, const TextStyle& style)
{
    return line.isEmpty() ? 0 : QFontMetricsF(style.fontFor(line)).horizontalAdvance(line);
}

Block setText(const QString& text, const TextStyle& style, double width, Qt::Alignment alignment)
{
    const double leading = std::round(style.pixels * (style.pixels > 16 ? 1.25 : 1.42));
    Block block;
    if (text.isEmpty())
        return block;
    const QString broken = QString(text).replace(u'\n', QChar::LineSeparator);
    QTextLayout layout(broken, style.fontFor(text));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        // Inter's capitals are 0.73 of its size, and stand in the middle of the line.
        const QPointF baseline(alignment.testFlag(Qt::AlignRight) ? width - line.naturalTextWidth() : 0,
                               block.height + (leading + 0.73 * style.pixels) / 2);
        block.drawing.addText(baseline, broken.mid(line.textStart(), line.textLength()).trimmed(), style);
        block.height += leading;
    }
    layout.endLayout();
    return block;
}

TextStyle type::body(int pixels)
{
    return {pixels, QFont::Normal, theme().text};
}

TextStyle type::strong(int pixels)
{
    return {pixels, QFont::DemiBold, theme().text};
}

TextStyle type::muted(int pixels)
{
    return {pixels, QFont::Normal, theme().muted};
}

} // namespace rackoner
