#pragma once

#include <QByteArray>
#include <QString>
#include <QStringDecoder>

#include <functional>
#include <string_view>

namespace rackoner::importing {

/// A stream: each call gives the next piece, and an empty one at the end. It may throw Error.
using Bytes = std::function<QByteArray()>;

constexpr qsizetype pieceBytes = 1 << 18;

/// The first piece or so, which the stream then gives again.
QByteArray peek(Bytes& bytes);
/// All of it. Throws Error past the limit.
QByteArray whole(const Bytes& bytes);
Bytes streamOf(QByteArray bytes);
/// For the encoding that a byte order mark gives, or else the named one, or else UTF-8. Throws Question for a name that
/// is not known.
QStringDecoder decoderFor(const QByteArray& head, const QString& encoding);
/// As UTF-8. The decoder must outlive the stream.
Bytes decoded(Bytes bytes, QStringDecoder& decoder);

inline QString textOf(std::string_view cell)
{
    return QString::fromUtf8(cell.data(), static_cast<qsizetype>(cell.size()));
}
inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<size_t>(bytes.size())};
}

} // namespace rackoner::importing
