#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

class QIODevice;

namespace rackoner {

/// At most `mostBytes` of a file. Throws Error.
QByteArray readFile(const QString& path, qsizetype mostBytes);

/// A file that is built into the program.
QByteArray readResource(const QString& name);

/// False if that fails. For the device to know why, it must be unbuffered.
bool writeAll(QIODevice& device, QByteArrayView bytes);

/// Replaces the file in one step. Throws Error, and then leaves any old file whole.
void writeFile(const QString& path, const QByteArray& bytes);
/// The same, piece by piece: `next` is asked until it gives an empty one.
void writeFile(const QString& path, const std::function<QByteArray()>& next);

} // namespace rackoner
