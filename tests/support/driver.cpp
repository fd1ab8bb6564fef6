#include "tests/support/driver.h"

#include "model/base/language.h"
#include "tests/support/suite.h"
#include "ui/document/job_runner.h"
#include "ui/inputs/accessibility.h"
#include "ui/pages/job_view.h"
#include "ui/style/style.h"
#include "ui/window/page_stack.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <QTest>
#include <QThreadPool>

namespace rackoner::test {
namespace {

template <typename Dialog>
Dialog& openDialog(const QWidget& window)
{
    Dialog* found = nullptr;
    const auto isOpen = [&] {
        for (Dialog* dialog : window.findChildren<Dialog*>())
            found = dialog->isVisible() ? dialog : found;
        return found != nullptr;
    };
    if (!QTest::qWaitFor(isOpen, 10'000))
        qFatal("No %s has opened.", Dialog::staticMetaObject.className());
    return *found;
}

} // namespace

void forgetPreferences()
{
    QSettings().clear();
    installLanguage(Language::English);
    QLocale::setDefault(QLocale::c());
    applyScheme(Scheme::Light);
}

void prepareApplication(const QString& folder)
{
    qputenv("RACKONER_DATA_HOME", folder.toUtf8());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
    QCoreApplication::setOrganizationName("RackonerTests");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    applyStyle();
    installAccessibility();
    forgetPreferences();
    // Qt Test sets a variable of the environment, which the threads that load fonts must not be reading then.
    QThreadPool::globalInstance()->waitForDone();
}

Driver::Driver(const QString& path)
{
    window.start(path);
    open();
}

void Driver::open()
{
    window.resize(1366, 768);
    window.show();
    activate(window);
    settle();
}

Driver::Driver(const Scenario& scenario)
{
    window.start({});
    document().replace(scenario, {});
    open();
}

void Driver::activate(QWidget& widget)
{
    widget.activateWindow();
    if (!QTest::qWaitForWindowActive(&widget))
        qFatal("The window does not become active.");
}

QString Driver::boxText(const QString& name) const
{
    return find<QLineEdit>(name)->text();
}

QString Driver::notices() const
{
    return window.findChild<NoticeBar*>()->texts().join(u'\n');
}

void Driver::settle()
{
    const auto isBuilt = [](const QScrollArea* page) { return !page->isVisible() || page->widget(); };
    const auto isSettled = [&] {
        const auto isIdle = [](const JobView* view) { return !view->isVisible() || view->isSettled(); };
        const LiveResults& results = window.results();
        if (!waitsForTracks)
            return results.isTextCurrent() && results.haveChartsFollowed() &&
                   std::ranges::all_of(window.findChildren<JobView*>(), isIdle) &&
                   std::ranges::all_of(window.findChildren<QScrollArea*>(), isBuilt);
        return results.isSettled() &&
               (!window.bench().ghost.results() || window.bench().ghost.results()->isSettled()) &&
               std::ranges::all_of(window.findChildren<JobView*>(), isIdle) &&
               std::ranges::none_of(window.findChildren<JobRunner*>(), &JobRunner::isRunning) &&
               std::ranges::all_of(window.findChildren<QScrollArea*>(), isBuilt);
    };
    if (!QTest::qWaitFor(isSettled, patienceMs))
        qFatal("The results do not catch up.");
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Driver::click(const QString& name)
{
    auto* button = find<QAbstractButton>(name);
    // A check box does not take clicks to the right of its label.
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    settle();
}

void Driver::trigger(const QString& action)
{
    window.findChild<QAction*>(action)->trigger();
    settle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : &window, key, modifiers);
    settle();
}

void Driver::type(const QString& box, const QString& text, Enter enter)
{
    auto* edit = find<QLineEdit>(box);
    activate(*edit->window());
    edit->setFocus();
    edit->selectAll();
    QTest::keyClick(edit, Qt::Key_Delete);
    QTest::keyClicks(edit, text);
    if (enter == Enter::Yes)
        QTest::keyClick(edit, Qt::Key_Return);
    settle();
}

void Driver::drag(const QString& slider, double to, Button button)
{
    constexpr int steps = 8;
    auto* track = find<TrackSlider>(slider);
    const double from = track->xOf(track->reading());
    const auto at = [&](int step) {
        return QPoint(qRound(std::lerp(from, track->xOf(to), static_cast<double>(step) / steps)), 12);
    };
    QTest::mousePress(track, Qt::LeftButton, {}, at(0));
    for (int step = 1; step <= steps; ++step) {
        QMouseEvent move(QEvent::MouseMove, at(step), track->mapToGlobal(at(step)), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(track, &move);
        settle();
    }
    if (button == Button::Released)
        QTest::mouseRelease(track, Qt::LeftButton, {}, at(steps));
    settle();
}

QString Driver::answer(const QString& button)
{
    auto& box = openDialog<QMessageBox>(window);
    QString message = box.text();
    const QList<QAbstractButton*> buttons = box.buttons();
    const auto found = std::ranges::find(buttons, button, &QAbstractButton::text);
    if (found == buttons.end())
        qFatal("\"%s\" has no button %s.", qPrintable(message), qPrintable(button));
    QTest::mouseClick(*found, Qt::LeftButton);
    settle();
    return message;
}

void Driver::forEachView(const std::function<void(const QString&)>& visit)
{
    auto* pages = find<QTabBar>("pages");
    for (int page = 0; page < pages->count(); ++page) {
        pages->setCurrentIndex(page);
        settle();
        auto* views = window.pages().currentWidget()->findChild<QTabBar*>();
        for (int view = 0; view < (views ? views->count() : 1); ++view) {
            if (views)
                views->setCurrentIndex(view);
            settle();
            visit(QStringLiteral("%1.%2").arg(page + 1).arg(view + 1));
        }
    }
}

void Driver::forEachDialog(const std::function<void(QDialog&)>& visit)
{
    const auto opened = [&] {
        settle();
        auto& dialog = openDialog<QDialog>(window);
        activate(dialog);
        visit(dialog);
        dialog.reject();
        activate(window);
        settle();
    };
    find<QTabBar>("pages")->setCurrentIndex(0);
    settle();
    for (const char* action : {"new", "library", "import", "report", "brief", "manual", "showTable"}) {
        trigger(action);
        opened();
    }
    emit window.bench().explainRequested({{Topic::Kind::PresentCost, 0}});
    opened();
    forEachView([&](const QString&) {
        for (auto* button : window.pages().currentWidget()->findChildren<QPushButton*>()) {
            if (button->isVisible() && button->isEnabled() && !button->menu() && button->text().endsWith(u'…')) {
                button->click();
                opened();
            }
        }
    });
}

void Driver::chooseFile(const QString& path)
{
    auto& dialog = openDialog<QFileDialog>(window);
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
    settle();
}

} // namespace rackoner::test
