#include "model/base/data_folder.h"

#include <QDir>
#include <QStandardPaths>

namespace rackoner {

QString dataFolder()
{
    const QString home = qEnvironmentVariable("RACKONER_DATA_HOME");
    QString folder =
        home.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) : home + "/Rackoner";
    if (QDir().mkpath(folder))
        makePrivate(folder);
    return folder;
}

void makePrivate(const QString& path)
{
    constexpr QFile::Permissions others =
        QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup | QFile::ReadOther | QFile::WriteOther | QFile::ExeOther;
    constexpr QFile::Permissions owner = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
    if (const QFile::Permissions now = QFile::permissions(path); now.testAnyFlags(others))
        QFile::setPermissions(path, now & owner);
}

} // namespace rackoner
