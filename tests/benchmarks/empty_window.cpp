// The yardstick for start-up: an empty Qt window that says when it has been painted, and ends.

#include "tests/benchmarks/painted.h"

#include <QApplication>
#include <QWidget>

namespace {

class EmptyWindow : public QWidget {
protected:
    void paintEvent(QPaintEvent*) override { endOncePainted(); }
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    EmptyWindow window;
    window.resize(1440, 900);
    window.show();
    return QApplication::exec();
}
