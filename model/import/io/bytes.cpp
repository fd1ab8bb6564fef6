#include "model/import/io/bytes.h"

#include "model/base/text.h"
#include "model/import/io/import_options.h"
#include "model/import/io/limits.h"

namespace rackoner::importing {

QByteArray peek(Bytes& bytes)
{
    QByteArray head = bytes();
    for (QByteArray more; head.size() < 2 * pieceBytes && !(more = bytes()).isEmpty();)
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

QStringDecoder decoderFor(const QByteArray& head, const QString& encoding)
{
    const auto marked = QStringConverter::encodingForData(head);
    QStringDecoder decoder = marked || encoding.isEmpty() ? QStringDecoder(marked.value_or(QStringConverter::Utf8))
                                                          : QStringDecoder(qPrintable(encoding));
    if (!decoder.isValid())
        throw Question(Setting::Encoding,
                       Text::tr("The encoding “%1” is not known. Try a name such as windows-1252 or Shift_JIS.")
                           .arg(oneLine(encoding)));
    return decoder;
}

Bytes decoded(Bytes bytes, QStringDecoder& decoder)
{
    return [&decoder, raw = std::move(bytes)] {
        QByteArray text;
        // Files that were joined keep their marks.
        for (QByteArray more; text.isEmpty() && !(more = raw()).isEmpty();)
            text = QString(decoder(more)).remove(QChar::ByteOrderMark).toUtf8();
        return text;
    };
}

} // namespace rackoner::importing
