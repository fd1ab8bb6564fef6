#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QTemporaryDir home;
    rackoner::test::prepareApplication(home.path());
    return rackoner::test::runSuites(QCoreApplication::arguments());
}
