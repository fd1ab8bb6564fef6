#pragma once

#include <QColor>
#include <QFont>
#include <QStringList>

#include <array>
#include <span>

class QPainter;
class QRectF;
class QWidget;

namespace rackoner {

/// As WCAG's level AA asks, text colours have a contrast of at least 4.5 on `card`, `page` and the washes, and `faint`
/// and the options' colours one of 3 on `card`.
struct Theme {
    QColor page = QColor(0xf3, 0xf5, 0xf9);
    QColor card = QColor(0xff, 0xff, 0xff);
    QColor border = QColor(0xdf, 0xe3, 0xea);
    QColor controlBorder = QColor(0xc5, 0xcc, 0xd7);
    QColor grid = QColor(0xec, 0xef, 0xf4);
    QColor text = QColor(0x1a, 0x22, 0x30);
    QColor muted = QColor(0x5b, 0x66, 0x7a);
    QColor faint = QColor(0x83, 0x8e, 0xa1);
    QColor accent = QColor(0x24, 0x56, 0xd6);
    QColor accentWash = QColor(0xea, 0xf0, 0xfe);
    QColor good = QColor(0x0b, 0x6b, 0x4d);
    QColor goodWash = QColor(0xe0, 0xf5, 0xec);
    QColor caution = QColor(0x85, 0x52, 0x00);
    QColor cautionWash = QColor(0xff, 0xf2, 0xd6);
    QColor bad = QColor(0xb4, 0x23, 0x18);
    QColor badWash = QColor(0xfd, 0xec, 0xea);
    /// Okabe and Ito's six hues, which stay distinct with any colour blindness, and then Paul Tol's, each as near to
    /// theirs as the contrast allows.
    std::array<QRgb, 14> options{0x005f9e, 0xc44d00, 0x3a9bd9, 0xc48700, 0x009e73, 0xcc79a7, 0x332288,
                                 0x94942f, 0x882255, 0x3a9c8c, 0x8a7020, 0xaa4499, 0x117733, 0x555555};
};

enum class Scheme { Light, Dark };
struct Choice;
std::span<const Choice> choicesOf(Scheme);

/// Widgets take their colours when they are made.
void setScheme(Scheme scheme);
const Theme& theme();

/// While it lives, this thread's theme is the light one, which is that of paper.
class OnPaper {
public:
    OnPaper();
    ~OnPaper();
    Q_DISABLE_COPY_MOVE(OnPaper)
};

/// WCAG's ratio, from 1 to 21.
double contrastOf(const QColor& first, const QColor& second);
/// The colour, made just so much darker or lighter that it stands out from a card as a chart's marks must.
QColor legible(QRgb rgb);

/// Inter, then what Windows and macOS have in its place, and then fonts with the Japanese shapes of Han characters.
const QStringList& fontFamilies();

enum class TextRole { Tiny, Small, SmallStrong, Body, Strong, Heading, Title, Headline, Display };
const QFont& fontFor(TextRole role);

/// An option's one colour, everywhere.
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

/// The mark of the keyboard's focus, just inside `box`.
void paintFocusRing(QPainter& painter, const QRectF& box, const QColor& color = theme().accent);

void setTextColor(QWidget& widget, const QColor& color);
void setBackground(QWidget& widget, const QColor& color);

/// Plain text as a tooltip that wraps, and that no user's text can turn into markup.
QString toolTipOf(const QString& text);

} // namespace rackoner
