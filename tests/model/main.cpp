#include "model/scenario/english.h"
#include "tests/support/suite.h"

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());
    rackoner::installEnglish();
    return rackoner::test::runSuites(QCoreApplication::arguments());
}
