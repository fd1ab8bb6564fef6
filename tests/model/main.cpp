#include "model/base/language.h"
#include "tests/support/suite.h"

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());
    rackoner::installLanguage(rackoner::Language::English);
    return rackoner::test::runSuites(QCoreApplication::arguments());
}
