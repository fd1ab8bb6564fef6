#pragma once

#include <QByteArray>
#include <QRandomGenerator>
#include <QString>

namespace rackoner::test {

// Each gives any bytes to a reader, which may refuse them, and nothing else. Returns what is wrong, or nothing.
QString fuzzImporters(const QByteArray& bytes);
QString fuzzScenarios(const QByteArray& bytes);

/// With a few bytes changed, dropped or copied from elsewhere in it.
QByteArray mangled(QByteArray bytes, QRandomGenerator& random);

} // namespace rackoner::test
