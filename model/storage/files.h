#pragma once

#include <QByteArray>
#include <QString>

namespace rackoner {

/// At most `mostBytes` of a file. Throws Error.
QByteArray readFile(const QString& path, qsizetype mostBytes);

/// A file that is built into the program.
QByteArray readResource(const QString& name);

/// Replaces the file in one step. Throws Error, and then leaves any old file whole.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace rackoner
