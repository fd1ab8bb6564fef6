// Starts as the application does, with the same libraries, says when the verdict has been painted, and ends.

#include "tests/benchmarks/painted.h"
#include "ui/widgets/labels.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>

namespace {

class VerdictWatcher : public QObject {
protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && !static_cast<rackoner::LiveText*>(watched)->text().isEmpty()) {
            endOncePainted();
        }
        return false;
    }
};

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("RackonerTests");
    const QApplication application(argc, argv);
    rackoner::prepareForWindow();
    rackoner::MainWindow window;
    VerdictWatcher watcher;
    window.findChild<rackoner::LiveText*>("headline")->installEventFilter(&watcher);
    window.restoreLayout();
    window.start({});
    window.show();
    return QApplication::exec();
}
