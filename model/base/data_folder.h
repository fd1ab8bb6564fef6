#pragma once

#include <QString>

namespace rackoner {

/// Where the database and the copies of unsaved work lie: in the system's place for that, or under the folder that
/// RACKONER_DATA_HOME names. It is created if need be, and closed to other users, since both hold quotes.
QString dataFolder();

/// Takes away what other users may do with a file or a folder.
void makePrivate(const QString& path);

} // namespace rackoner
