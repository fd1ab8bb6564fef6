#include "ui/document/recent_files.h"

#include <QSettings>

namespace rackoner {
namespace {

constexpr auto settingsKey = "recentFiles";
constexpr int mostFiles = 10;

} // namespace

QStringList recentFiles()
{
    return QSettings().value(settingsKey).toStringList();
}

void rememberFile(const QString& path)
{
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue(settingsKey, files.mid(0, mostFiles));
}

void forgetFile(const QString& path)
{
    QStringList files = recentFiles();
    files.removeAll(path);
    QSettings().setValue(settingsKey, files);
}

} // namespace rackoner
