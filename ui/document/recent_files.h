#pragma once

#include <QStringList>

namespace rackoner {

/// Newest first. The list is in the user's settings, so that all windows share it.
QStringList recentFiles();
void rememberFile(const QString& path);
void forgetFile(const QString& path);

} // namespace rackoner
