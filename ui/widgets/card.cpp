#include "ui/widgets/card.h"

#include "ui/style/theme.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QPaintEvent>
#include <QPainter>

namespace rackoner {
namespace {

/// Lies over its parent. An opacity effect would leave the ground under opaque children unpainted.
class Veil : public QWidget {
public:
    explicit Veil(QWidget& parent) : QWidget(&parent)
    {
        setObjectName("veil");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(parent.size());
        parent.installEventFilter(this);
        show();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            resize(parentWidget()->size());
        return false;
    }

    void paintEvent(QPaintEvent* event) override
    {
        QColor ground = palette().color(QPalette::Window);
        ground.setAlphaF(0.68F);
        QPainter(this).fillRect(event->rect(), ground);
    }
};

QWidget* veilOf(const QWidget& widget)
{
    return widget.findChild<QWidget*>("veil", Qt::FindDirectChildrenOnly);
}

} // namespace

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
    QWidget* veil = veilOf(widget);
    if (veiled && !veil)
        new Veil(widget);
    else if (!veiled)
        delete veil;
}

bool isVeiled(const QWidget& widget)
{
    return veilOf(widget) || (!widget.isWindow() && isVeiled(*widget.parentWidget()));
}

Card* titledCard(QWidget* title, QWidget* subtitle, QWidget* body)
{
    auto* card = new Card;
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(cardPadding);
    column->setSpacing(2);
    column->addWidget(title);
    column->addWidget(subtitle);
    column->addWidget(body, 1);
    column->addStretch();
    return card;
}

Card* titledCard(const QString& title, const QString& subtitle, QWidget* body)
{
    return titledCard(plainLabel(title, TextRole::Heading),
                      plainLabel(subtitle, TextRole::Small, theme().muted, Wrap::Yes), body);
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
