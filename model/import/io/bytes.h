#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <string_view>

namespace rackoner::importing {

/// A stream: each call gives the next piece, and an empty one at the end. It may throw Error.
using Bytes = std::function<QByteArray()>;

constexpr qsizetype pieceBytes = 1 << 20;

/// The first piece or so, which the stream then gives again.
QByteArray peek(Bytes& bytes);
/// All of it. Throws Error past the limit.
QByteArray whole(const Bytes& bytes);
Bytes streamOf(QByteArray bytes);
/// As UTF-8. A byte order mark comes before `encoding`, and bytes that are taken for UTF-8 pass as they are.
Bytes decoded(Bytes bytes, const QString& encoding);

inline QString textOf(std::string_view cell)
{
    return QString::fromUtf8(cell.data(), static_cast<qsizetype>(cell.size()));
}
inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<size_t>(bytes.size())};
}

} // namespace rackoner::importing
