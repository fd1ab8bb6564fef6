#include "ui/inputs/accessibility.h"

#include "ui/inputs/track_slider.h"
#include "ui/widgets/labels.h"

#include <QAccessibleWidget>

namespace rackoner {

namespace {

class AccessibleSlider : public QAccessibleWidget, public QAccessibleValueInterface {
public:
    explicit AccessibleSlider(TrackSlider* slider) : QAccessibleWidget(slider, QAccessible::Slider) {}

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    // Some platforms read out only the bare number and the description.
    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Value         ? slider().readingText()
               : kind == QAccessible::Description ? slider().readingText() + u'\n' + slider().winnerText()
                                                  : QAccessibleWidget::text(kind);
    }

    QVariant currentValue() const override { return slider().reading(); }
    QVariant minimumValue() const override { return slider().scale().low; }
    QVariant maximumValue() const override { return slider().scale().high; }
    QVariant minimumStepSize() const override { return {}; }

    void setCurrentValue(const QVariant& value) override
    {
        const auto distance = [wanted = value.toDouble()](double stop) { return std::abs(stop - wanted); };
        emit slider().moved(std::ranges::min(slider().scale().stops(), {}, distance));
    }

    QStringList actionNames() const override
    {
        return QAccessibleWidget::actionNames() << increaseAction() << decreaseAction();
    }

    void doAction(const QString& name) override
    {
        if (name == increaseAction() || name == decreaseAction())
            slider().stepBy(name == increaseAction() ? 1 : -1);
        else
            QAccessibleWidget::doAction(name);
    }

private:
    TrackSlider& slider() const { return *static_cast<TrackSlider*>(widget()); }
};

QAccessibleInterface* interfaceOf(const QString& className, QObject* object)
{
    if (className == u"rackoner::TrackSlider")
        return new AccessibleSlider(static_cast<TrackSlider*>(object));
    if (className == u"rackoner::LiveText" || className == u"rackoner::Chip")
        return new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::StaticText);
    if (className == u"rackoner::Chart")
        return new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Chart);
    return nullptr;
}

} // namespace

void installAccessibility()
{
    QAccessible::installFactory(interfaceOf);
}

} // namespace rackoner
