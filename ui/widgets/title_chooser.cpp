#include "ui/widgets/title_chooser.h"

#include "ui/style/glyphs.h"
#include "ui/style/theme.h"

#include <QAbstractItemView>
#include <QPainter>

namespace rackoner {
namespace {

constexpr int arrowWidth = 24;

} // namespace

TitleChooser::TitleChooser(const QStringList& titles)
{
    addItems(titles);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QComboBox::currentIndexChanged, this, &QWidget::updateGeometry);
}

QSize TitleChooser::sizeHint() const
{
    return {QFontMetrics(fontFor(TextRole::Heading)).horizontalAdvance(currentText()) + arrowWidth, 24};
}

void TitleChooser::showPopup()
{
    view()->setMinimumWidth(view()->sizeHintForColumn(0));
    QComboBox::showPopup();
}

void TitleChooser::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QColor ink = underMouse() || hasFocus() ? theme().accent : theme().text;
    painter.setFont(fontFor(TextRole::Heading));
    painter.setPen(ink);
    painter.drawText(rect(), Qt::AlignVCenter, currentText());
    paintGlyph(painter, rect().adjusted(width() - arrowWidth, 1, 0, 0), Glyph::ChevronDown, ink);
    if (hasFocus())
        painter.fillRect(0, height() - 2, width() - arrowWidth, 2, ink);
}

} // namespace rackoner
