// Starts as the application does, with the same libraries, says when the verdict has been painted, and ends.

#include "model/scenario/english.h"
#include "ui/main_window.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QApplication>

#include <cstdio>
#include <cstdlib>

namespace {

class VerdictWatcher : public QObject {
protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && !static_cast<rackoner::LiveText*>(watched)->text().isEmpty()) {
            // Queued, so that the picture has reached the screen.
            QMetaObject::invokeMethod(
                this,
                [] {
                    std::puts("painted");
                    std::fflush(stdout);
                    std::_Exit(0);
                },
                Qt::QueuedConnection);
        }
        return false;
    }
};

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("RackonerTests");
    const QApplication application(argc, argv);
    rackoner::installEnglish();
    rackoner::applyStyle();
    rackoner::MainWindow window;
    VerdictWatcher watcher;
    window.findChild<rackoner::LiveText*>("headline")->installEventFilter(&watcher);
    window.start({});
    window.show();
    return QApplication::exec();
}
