#pragma once

#include <QColor>
#include <QFont>

class QPainter;
class QRectF;
class QWidget;

namespace rackoner {

/// Every colour that is not an option's. Text colours have a contrast of at least 4.5 on `card` and `page`.
struct Theme {
    QColor page = QColor(0xf3, 0xf5, 0xf9);
    QColor card = QColor(0xff, 0xff, 0xff);
    QColor border = QColor(0xdf, 0xe3, 0xea);
    QColor controlBorder = QColor(0xc5, 0xcc, 0xd7);
    QColor grid = QColor(0xec, 0xef, 0xf4);
    QColor text = QColor(0x1a, 0x22, 0x30);
    QColor muted = QColor(0x5b, 0x66, 0x7a);
    QColor faint = QColor(0xa6, 0xaf, 0xbe);
    QColor accent = QColor(0x24, 0x56, 0xd6);
    QColor accentWash = QColor(0xea, 0xf0, 0xfe);
    QColor good = QColor(0x0b, 0x6b, 0x4d);
    QColor goodWash = QColor(0xe0, 0xf5, 0xec);
    QColor caution = QColor(0x85, 0x52, 0x00);
    QColor cautionWash = QColor(0xff, 0xf2, 0xd6);
    QColor bad = QColor(0xb4, 0x23, 0x18);
    QColor badWash = QColor(0xfd, 0xec, 0xea);
};

const Theme& theme();

inline constexpr auto fontFamily = "Inter";

enum class TextRole { Tiny, Small, SmallStrong, Body, Strong, Heading, Headline, Display };
const QFont& fontFor(TextRole role);

/// An option's one colour, everywhere: the Okabe-Ito palette, which stays distinct with any colour blindness.
QColor optionColor(int option);
/// Dark or white, whichever reads better on `background`.
QColor inkOn(const QColor& background);
/// The colour, with only that share of its strength against a card.
QColor paled(const QColor& color, double strength);

constexpr int badgeSize = 16;
/// An option's letter on its colour, so that nothing relies on the colour alone. Hollow if it is excluded.
void paintBadge(QPainter& painter, const QRectF& box, int option, bool excluded = false);

/// A filled box with a one-pixel border just inside `box`.
void paintBox(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QColor& border);

void setTextColor(QWidget& widget, const QColor& color);
void setBackground(QWidget& widget, const QColor& color);

/// Plain text as a tooltip that wraps, and that no user's text can turn into markup.
QString toolTipOf(const QString& text);

} // namespace rackoner
