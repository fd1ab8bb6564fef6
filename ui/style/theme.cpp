#include "ui/style/theme.h"

#include "model/base/text.h"
#include "model/scenario/inputs/input.h"
#include "model/text/option_text.h"
#include "ui/style/text_painting.h"

#include <QPainter>
#include <QWidget>

#include <array>
#include <cmath>

namespace rackoner {
namespace {

Scheme currentScheme = Scheme::Light;
thread_local int paperDepth = 0;

Theme darkTheme()
{
    return {.page = 0x11151c,
            .card = 0x1b212c,
            .border = 0x313a4a,
            .controlBorder = 0x4a5568,
            .grid = 0x29313f,
            .text = 0xe8ecf3,
            .muted = 0xa5b0c2,
            .faint = 0x737f94,
            .accent = 0x82aaff,
            .accentWash = 0x233150,
            .good = 0x5fd3a5,
            .goodWash = 0x15362c,
            .caution = 0xf2be5c,
            .cautionWash = 0x3a2f17,
            .bad = 0xff8f85,
            .badWash = 0x421f1f,
            .options = {0x2186d0, 0xe8701a, 0x8dd0f5, 0xf0b42c, 0x12b386, 0xd98fb8, 0x8f83e0, 0xaaaa44, 0xd1588f,
                        0x5cc2b1, 0xddcc77, 0xc362b2, 0x3fa560, 0xa8a8a8}};
}

double luminanceOf(const QColor& color)
{
    const auto linear = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

QFont inter(int pixels, QFont::Weight weight)
{
    QFont font(fontFamilies());
    font.setStyleHint(QFont::SansSerif);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

} // namespace

std::span<const Choice> choicesOf(Scheme)
{
    static constexpr std::array choices{Choice{"light", QT_TRANSLATE_NOOP("Text", "Light")},
                                        Choice{"dark", QT_TRANSLATE_NOOP("Text", "Dark")}};
    return choices;
}

void setScheme(Scheme scheme)
{
    currentScheme = scheme;
}

const Theme& theme()
{
    static const Theme light;
    static const Theme dark = darkTheme();
    return paperDepth > 0 || currentScheme == Scheme::Light ? light : dark;
}

OnPaper::OnPaper()
{
    ++paperDepth;
}

OnPaper::~OnPaper()
{
    --paperDepth;
}

double contrastOf(const QColor& first, const QColor& second)
{
    const double ratio = (luminanceOf(first) + 0.05) / (luminanceOf(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor legible(QRgb rgb)
{
    const float step = theme().card.lightnessF() > 0.5F ? -0.01F : 0.01F;
    QColor color = QColor::fromRgb(rgb).toHsl();
    while (contrastOf(QColor(color.rgb()), theme().card) < 3)
        color.setHslF(color.hslHueF(), color.hslSaturationF(), color.lightnessF() + step);
    return color.rgb();
}

const QStringList& fontFamilies()
{
    static const QStringList families{"Inter",        "Segoe UI",     "Helvetica Neue", "Noto Sans CJK JP",
                                      "Yu Gothic UI", "Hiragino Sans"};
    return families;
}

const QFont& fontFor(TextRole role)
{
    static const std::array fonts{inter(10, QFont::DemiBold), inter(12, QFont::Normal),   inter(12, QFont::DemiBold),
                                  inter(13, QFont::Normal),   inter(13, QFont::DemiBold), inter(15, QFont::DemiBold),
                                  inter(18, QFont::Bold),     inter(22, QFont::Bold),     inter(28, QFont::Bold)};
    return fonts[static_cast<size_t>(role)];
}

QColor optionColor(int option)
{
    return QColor::fromRgb(theme().options[option % theme().options.size()]);
}

QColor inkOn(const QColor& background)
{
    // At this luminance, the two inks have the same contrast.
    return luminanceOf(background) > 0.179 ? Qt::black : Qt::white;
}

QColor paled(const QColor& color, double strength)
{
    const auto mixed = [&](int ground, int ink) {
        return static_cast<int>(std::lround(std::lerp(ground, ink, strength)));
    };
    const QColor& card = theme().card;
    return {mixed(card.red(), color.red()), mixed(card.green(), color.green()), mixed(card.blue(), color.blue())};
}

void paintBadge(QPainter& painter, const QRectF& box, int option, bool excluded)
{
    const QColor color = optionColor(option);
    paintBox(painter, box, 4, excluded ? theme().card : color, color);
    painter.setPen(excluded ? theme().muted : inkOn(color));
    paintText(painter, box.adjusted(-4, 0, 4, 0), Qt::AlignHCenter, TextRole::Tiny, optionLetter(option));
}

void paintBox(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QColor& border)
{
    painter.setRenderHint(QPainter::Antialiasing);
    const bool outlined = border != fill;
    painter.setPen(outlined ? QPen(border) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(outlined ? box.adjusted(0.5, 0.5, -0.5, -0.5) : box, radius, radius);
}

void paintFocusRing(QPainter& painter, const QRectF& box, const QColor& color)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 5, 5);
}

void setTextColor(QWidget& widget, const QColor& color)
{
    QPalette palette = widget.palette();
    if (palette.color(QPalette::WindowText) == color)
        return;
    palette.setColor(QPalette::WindowText, color);
    widget.setPalette(palette);
}

void setBackground(QWidget& widget, const QColor& color)
{
    QPalette palette = widget.palette();
    palette.setColor(QPalette::Window, color);
    widget.setPalette(palette);
    widget.setAutoFillBackground(true);
}

QString toolTipOf(const QString& text)
{
    return text.isEmpty() ? text
                          : "<qt>" + plainText(text).toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")) + "</qt>";
}

} // namespace rackoner
