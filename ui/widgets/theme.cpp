#include "ui/widgets/theme.h"

#include "model/report/option_text.h"
#include "ui/widgets/text_painting.h"

#include <QPainter>
#include <QWidget>

#include <array>
#include <cmath>

namespace rackoner {
namespace {

QFont inter(int pixels, QFont::Weight weight)
{
    QFont font(QLatin1String{fontFamily});
    font.setStyleHint(QFont::SansSerif);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

} // namespace

const Theme& theme()
{
    static const Theme light;
    return light;
}

const QFont& fontFor(TextRole role)
{
    static const std::array fonts{inter(10, QFont::DemiBold), inter(12, QFont::Normal),   inter(12, QFont::DemiBold),
                                  inter(13, QFont::Normal),   inter(13, QFont::DemiBold), inter(15, QFont::DemiBold),
                                  inter(22, QFont::Bold),     inter(28, QFont::Bold)};
    return fonts[static_cast<size_t>(role)];
}

QColor optionColor(int option)
{
    // After Okabe and Ito's six come colours from Paul Tol's schemes, in place of their yellow and black.
    static constexpr std::array<QRgb, 14> colors{0x0072b2, 0xd55e00, 0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7, 0x332288,
                                                 0x999933, 0x882255, 0x44aa99, 0xddcc77, 0xaa4499, 0x117733, 0x555555};
    return QColor::fromRgb(colors[option % colors.size()]);
}

QColor inkOn(const QColor& background)
{
    // WCAG's relative luminance. At 0.19, the two inks have the same contrast.
    const auto linear = [](float channel) { return std::pow((channel + 0.055) / 1.055, 2.4); };
    const double luminance =
        0.2126 * linear(background.redF()) + 0.7152 * linear(background.greenF()) + 0.0722 * linear(background.blueF());
    return luminance > 0.19 ? QColor(0x0b, 0x10, 0x19) : QColor(Qt::white);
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
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")) + "</qt>";
}

} // namespace rackoner
