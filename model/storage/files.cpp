#include "model/storage/files.h"

#include "model/scenario/error.h"
#include "model/scenario/text.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace rackoner {

QByteArray readFile(const QString& path, qsizetype mostBytes)
{
    if (QFileInfo(path).isDir())
        throw Error(Text::tr("This is a folder, not a file."));
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(mostBytes) : QByteArray();
    if (file.error() != QFile::NoError)
        throw Error(Text::tr("The file cannot be read: %1.").arg(file.errorString()));
    return bytes;
}

QByteArray readResource(const QString& name)
{
    const QString path = ":/" + name;
    return readFile(path, QFileInfo(path).size());
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeFile(path, [left = bytes]() mutable { return std::exchange(left, {}); });
}

void writeFile(const QString& path, const std::function<QByteArray()>& next)
{
    QSaveFile file(path);
    bool written = file.open(QIODevice::WriteOnly);
    for (QByteArray bytes; written && !(bytes = next()).isEmpty();)
        written = file.write(bytes) == bytes.size();
    // Older versions of Qt commit even if the last buffer could not be written, so flush it first.
    if (!written || !file.flush() || !file.commit())
        throw Error(Text::tr("Nothing was saved, since the file cannot be written: %1.").arg(file.errorString()));
}

} // namespace rackoner
