#pragma once

#include <QWidget>

namespace rackoner {

constexpr int cardGap = 12;
constexpr QMargins cardPadding(16, 10, 16, 10);

/// A white panel with round corners on the page.
class Card : public QWidget {
public:
    Card();

    /// A stripe down the left edge. An invalid colour takes it away.
    void setStripe(const QColor& color);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_stripe;
};

Card* titledCard(QWidget* title, QWidget* subtitle, QWidget* body);
Card* titledCard(const QString& title, const QString& subtitle, QWidget* body);

/// Fades a widget whose content is out of date, so that it never looks current.
void setVeiled(QWidget& widget, bool veiled);
/// Whether it, or anything that it is in, is faded so.
bool isVeiled(const QWidget& widget);

/// A one-pixel line between two parts of the window.
QWidget* hairline(Qt::Orientation orientation);

} // namespace rackoner
