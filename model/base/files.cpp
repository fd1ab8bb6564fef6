#include "model/base/files.h"

#include "model/base/error.h"
#include "model/base/text.h"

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

bool writeAll(QIODevice& device, QByteArrayView bytes)
{
    // A write that reaches a limit succeeds in part. Only the next one fails, with the cause.
    for (qint64 count = 0; !bytes.isEmpty(); bytes = bytes.sliced(count)) {
        count = device.write(bytes.data(), bytes.size());
        if (count <= 0)
            return false;
    }
    return true;
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeFile(path, [left = bytes]() mutable { return std::exchange(left, {}); });
}

void writeFile(const QString& path, const std::function<QByteArray()>& next)
{
    if (const QFileInfo there(path); there.exists() && !there.isFile())
        throw Error(Text::tr("Nothing was saved, since this is a folder or a device, and not a file."));
    QSaveFile file(path);
    bool written = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    for (QByteArray bytes; written && !(bytes = next()).isEmpty();)
        written = writeAll(file, bytes);
    if (!written || !file.commit())
        throw Error(Text::tr("Nothing was saved, since the file cannot be written: %1.").arg(file.errorString()));
}

} // namespace rackoner
