#include "ui/widgets/card.h"

#include "ui/widgets/theme.h"

#include <QGraphicsOpacityEffect>
#include <QPaintEvent>
#include <QPainter>

namespace rackoner {

Card::Card()
{
    // Painting its own corners spares the page a repaint whenever something on the card changes.
    setAttribute(Qt::WA_OpaquePaintEvent);
    QPalette colors = palette();
    colors.setColor(QPalette::Window, theme().card);
    setPalette(colors);
}

void Card::setStripe(const QColor& color)
{
    if (std::exchange(m_stripe, color) != color)
        update();
}

void Card::paintEvent(QPaintEvent* event)
{
    constexpr int radius = 10;
    constexpr int stripeWidth = 6;
    QPainter painter(this);
    if (rect().adjusted(stripeWidth, 4, -4, -4).contains(event->rect())) {
        painter.fillRect(event->rect(), theme().card);
        return;
    }
    painter.fillRect(rect(), theme().page);
    paintBox(painter, rect(), radius, theme().card, theme().border);
    if (m_stripe.isValid()) {
        painter.setClipRect(0, 0, stripeWidth, height());
        paintBox(painter, rect(), radius, m_stripe, m_stripe);
    }
}

void setVeiled(QWidget& widget, bool veiled)
{
    if (veiled == (widget.graphicsEffect() != nullptr))
        return;
    auto* veil = veiled ? new QGraphicsOpacityEffect : nullptr;
    if (veil)
        veil->setOpacity(0.35);
    widget.setGraphicsEffect(veil);
}

QWidget* hairline(Qt::Orientation orientation)
{
    auto* line = new QWidget;
    setBackground(*line, theme().border);
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

} // namespace rackoner
