#include "ui/style/style.h"

#include "ui/style/glyphs.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QFontDatabase>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QThreadPool>
#include <QToolTip>

namespace rackoner {
namespace {

constexpr double radius = 6;
constexpr int controlHeight = 28;

bool hasKeyboardFocus(const QStyleOption& option)
{
    return option.state.testFlag(QStyle::State_HasFocus) && option.state.testFlag(QStyle::State_KeyboardFocusChange);
}

void paintField(QPainter& painter, const QStyleOption& option, bool framed)
{
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    const QColor fill =
        option.state.testFlag(QStyle::State_Enabled) ? option.palette.color(QPalette::Base) : theme().page;
    const QColor resting = hovered ? theme().muted : framed ? theme().faint : fill;
    const bool wrong = fill == theme().badWash;
    paintBox(painter, option.rect, radius, fill, wrong ? theme().bad : resting);
    if (focused)
        paintFocusRing(painter, option.rect, wrong ? theme().bad : theme().accent);
}

void paintButton(QPainter& painter, const QStyleOption& option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const bool primary = enabled && button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    const bool flat = !button || button->features.testFlag(QStyleOptionButton::Flat);
    const bool active = enabled && (option.state & (QStyle::State_MouseOver | QStyle::State_Sunken));
    const QColor fill = primary  ? theme().accent.darker(active ? 115 : 100)
                        : active ? theme().accentWash
                        : flat   ? QColor(Qt::transparent)
                                 : theme().card;
    paintBox(painter, option.rect, radius, fill, primary || flat ? fill : theme().controlBorder);
    if (hasKeyboardFocus(option))
        paintFocusRing(painter, option.rect, primary ? theme().text : theme().accent);
}

void paintCheckBox(QPainter& painter, const QStyleOption& option)
{
    const bool on = option.state.testFlag(QStyle::State_On);
    const QColor accent = option.state.testFlag(QStyle::State_Enabled) ? theme().accent : theme().faint;
    paintBox(painter, option.rect, 4, on ? accent : theme().card, on ? accent : theme().faint);
    if (on)
        paintGlyph(painter, option.rect, Glyph::Check, theme().card);
}

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
        painter->save();
        if (element == PE_PanelLineEdit && frame)
            paintField(*painter, *option, frame->lineWidth > 0);
        else if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool)
            paintButton(*painter, *option);
        else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck)
            paintCheckBox(*painter, *option);
        else if (element == PE_FrameFocusRect) {
            if (option->state.testFlag(State_KeyboardFocusChange) && !option->rect.isEmpty() &&
                !qobject_cast<const QComboBox*>(widget))
                paintFocusRing(*painter, option->rect);
        } else if (element == PE_IndicatorArrowDown)
            paintGlyph(*painter, option->rect, Glyph::ChevronDown, theme().muted);
        else if (element != PE_FrameLineEdit && element != PE_FrameDefaultButton)
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (element == CE_PushButtonLabel && button && option->state.testFlag(State_Enabled)) {
            QStyleOptionButton label = *button;
            if (button->features.testFlag(QStyleOptionButton::DefaultButton))
                label.palette.setColor(QPalette::ButtonText, theme().card);
            else if (button->features.testFlag(QStyleOptionButton::Flat))
                label.palette.setColor(QPalette::ButtonText, button->palette.color(QPalette::Link));
            QProxyStyle::drawControl(element, &label, painter, widget);
        } else if (element == CE_HeaderSection) {
            painter->fillRect(option->rect, theme().card);
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), theme().border);
        } else if (element == CE_PushButtonBevel && button) {
            painter->save();
            paintButton(*painter, *option);
            if (button->features.testFlag(QStyleOptionButton::HasMenu))
                paintGlyph(*painter, option->rect.adjusted(option->rect.width() - 20, 0, -2, 0), Glyph::ChevronDown,
                           theme().muted);
            painter->restore();
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
        const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        painter->save();
        if (control == CC_ComboBox && combo) {
            QStyleOption field = *option;
            field.state.setFlag(State_HasFocus, hasKeyboardFocus(*option));
            paintField(*painter, field, combo->frame);
            paintGlyph(*painter, subControlRect(control, option, SC_ComboBoxArrow, widget), Glyph::ChevronDown,
                       theme().muted);
        } else if (control == CC_ScrollBar && bar) {
            painter->fillRect(option->rect, option->palette.color(QPalette::Window));
            const QColor thumb = option->state.testFlag(State_MouseOver) ? theme().muted : theme().faint;
            if (bar->maximum > bar->minimum)
                paintBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3),
                         3, thumb, thumb);
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
        painter->restore();
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override
    {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (type == CT_PushButton && button) {
            const bool flat = button->features.testFlag(QStyleOptionButton::Flat);
            return {contents.width() + (flat ? 10 : 28), std::max(contents.height() + 4, flat ? 22 : controlHeight)};
        }
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        return type == CT_LineEdit || type == CT_ComboBox
                   ? QSize(size.width() + 8, std::max(size.height(), controlHeight))
                   : size;
    }

    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override
    {
        if (element == SE_PushButtonFocusRect)
            return {};
        if (element == SE_CheckBoxFocusRect || element == SE_RadioButtonFocusRect)
            return option->rect;
        const QRect rect = QProxyStyle::subElementRect(element, option, widget);
        return element == SE_LineEditContents ? rect.adjusted(5, 0, -5, 0) : rect;
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override
    {
        const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
        return control == CC_ComboBox && part == SC_ComboBoxEditField ? rect.adjusted(4, 0, 0, 0) : rect;
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override
    {
        // The menu bar asks for this one, and Qt's own would load every image plugin at start-up.
        if (icon == SP_ToolBarHorizontalExtensionButton)
            return iconOf(Glyph::ChevronRight, theme().text);
        if (icon == SP_MessageBoxInformation || icon == SP_MessageBoxQuestion)
            return iconOf(Glyph::Info, theme().accent);
        if (icon == SP_MessageBoxWarning || icon == SP_MessageBoxCritical)
            return iconOf(Glyph::Alert, theme().caution);
        return QProxyStyle::standardIcon(icon, option, widget);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (metric) {
        case PM_ScrollBarExtent:
            return 12;
        case PM_MessageBoxIconSize:
            return 28;
        case PM_IndicatorWidth:
        case PM_IndicatorHeight:
            return 16;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        // Scrolling past a closed list must not change a value.
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_AllowWheelScrolling ||
            hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

void applyStyle()
{
    // Listing the system's fonts takes milliseconds, in which the window can read its scenario.
    QThreadPool::globalInstance()->start([] { QFontDatabase::styles(fontFamilies().front()); });
    QApplication::setStyle(new FlatStyle);
    QApplication::setFont(fontFor(TextRole::Body));
    QToolTip::setFont(fontFor(TextRole::Small));
}

void applyScheme(Scheme scheme)
{
    setScheme(scheme);

    const Theme& colors = theme();
    QPalette palette(colors.text, colors.card, colors.card, colors.controlBorder, colors.border, colors.text,
                     colors.card, colors.card, colors.card);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.card);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::AlternateBase, colors.page);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::ToolTipBase, colors.card);
    palette.setColor(QPalette::ToolTipText, colors.text);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colors.faint);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace rackoner
