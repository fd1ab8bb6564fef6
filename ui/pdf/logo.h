#pragma once

#include <QImage>

namespace rackoner {

/// A picture file as the PNG that a scenario keeps, shrunk to what print needs. Throws Error.
QByteArray logoFrom(const QString& path);

/// Null if there is no logo. Throws Error.
QImage logoPicture(const QByteArray& png);

/// The same picture as a PNG file again, at the size in which it is printed and with nothing beside its pixels.
QByteArray logoAsPrinted(const QByteArray& png);

} // namespace rackoner
