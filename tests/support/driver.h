#pragma once

#include "ui/inputs/track_slider.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table.h"
#include "ui/window/main_window.h"

#include <QComboBox>
#include <QDialog>

namespace rackoner::test {

/// The real window, worked by mouse and keys. Each step returns once the results have caught up.
class Driver {
public:
    enum class Button { Released, Held };
    enum class Enter { Yes, No };

    explicit Driver(const QString& path = {});
    explicit Driver(const Scenario& scenario);

    Document& document() { return window.document(); }
    const Scenario& scenario() { return document().scenario(); }

    /// By object name. Of several, the last that is visible, which is the one in a dialog if there is one.
    template <typename T>
    T* find(const QString& name) const
    {
        const QList<T*> all = window.findChildren<T*>(name);
        if (all.isEmpty())
            qFatal("The window has no %s.", qPrintable(name));
        const auto visible =
            std::find_if(all.rbegin(), all.rend(), [](const T* widget) { return widget->isVisible(); });
        return visible == all.rend() ? all.front() : *visible;
    }

    QString text(const QString& name) const { return find<LiveText>(name)->text(); }
    QString boxText(const QString& name) const;
    QString notices() const;

    void settle();
    void click(const QString& name);
    void trigger(const QString& action);
    /// To whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& box, const QString& text, Enter enter = Enter::Yes);
    void drag(const QString& slider, double to, Button button = Button::Released);
    /// Clicks a button of the message that is open, and returns the message.
    QString answer(const QString& button);
    void chooseFile(const QString& path);

    /// Opens each tab of each page in turn.
    void forEachView(const std::function<void(const QString& name)>& visit);
    /// Opens each dialog that a button or a menu leads to, and closes it again.
    void forEachDialog(const std::function<void(QDialog& dialog)>& visit);

    /// A long test that reads neither the tracks nor the second look is much quicker without.
    bool waitsForTracks = true;
    MainWindow window;

private:
    void open();
    void activate(QWidget& widget);
};

/// Back to English, the light theme and no stored settings.
void forgetPreferences();

/// Keeps settings and data away from the user's own, and sets the application up as main() does.
void prepareApplication(const QString& folder);

} // namespace rackoner::test
