#pragma once

#include <QByteArray>
#include <QString>

namespace rackoner::test {

/// Gives any bytes to the importers. They may refuse them, and nothing else. Returns what is wrong, or nothing.
QString fuzzImporters(const QByteArray& bytes);

} // namespace rackoner::test
