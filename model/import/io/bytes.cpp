#include "model/import/io/bytes.h"

#include "model/base/text.h"
#include "model/import/io/import_options.h"
#include "model/import/io/limits.h"

#include <QStringDecoder>

#include <memory>

namespace rackoner::importing {

QByteArray peek(Bytes& bytes)
{
    QByteArray head = bytes();
    for (QByteArray more; head.size() < pieceBytes / 2 && !(more = bytes()).isEmpty();)
        head += more;
    bytes = [first = head, rest = std::move(bytes)]() mutable {
        return first.isEmpty() ? rest() : std::exchange(first, {});
    };
    return head;
}

QByteArray whole(const Bytes& bytes)
{
    QByteArray all;
    for (QByteArray more; !(more = bytes()).isEmpty();) {
        all += more;
        if (all.size() > largestPieceBytes)
            throw Error(Text::tr("It is larger than the limit of %1 MB.").arg(largestPieceBytes / megabyte));
    }
    return all;
}

Bytes streamOf(QByteArray bytes)
{
    return [left = std::move(bytes)]() mutable { return std::exchange(left, {}); };
}

Bytes decoded(Bytes bytes, const QString& encoding)
{
    const auto marked = QStringConverter::encodingForData(peek(bytes));
    if (marked ? marked == QStringConverter::Utf8 : encoding.isEmpty())
        return bytes;
    const auto decoder =
        marked ? std::make_shared<QStringDecoder>(*marked) : std::make_shared<QStringDecoder>(qPrintable(encoding));
    if (!decoder->isValid())
        throw Question(Setting::Encoding,
                       Text::tr("The encoding “%1” is not known. Try a name such as windows-1252 or Shift_JIS.")
                           .arg(oneLine(encoding)));
    return [decoder, encoder = std::make_shared<QStringEncoder>(QStringConverter::Utf8), raw = std::move(bytes)] {
        QByteArray text;
        for (QByteArray more; text.isEmpty() && !(more = raw()).isEmpty();)
            text = encoder->encode(QString(decoder->decode(more)));
        return text;
    };
}

} // namespace rackoner::importing
