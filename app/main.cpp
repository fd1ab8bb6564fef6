#include "app/cli/dispatch.h"
#include "model/scenario/english.h"

#include <QCoreApplication>

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(QStringLiteral(RACKONER_VERSION));
    rackoner::installEnglish();
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    return rackoner::cli::dispatch(arguments.isEmpty() ? QStringList("--help") : arguments);
}
