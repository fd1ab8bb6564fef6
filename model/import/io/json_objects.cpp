#include "model/import/io/json_objects.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/import/io/limits.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace rackoner::importing {

bool isJson(const QByteArray& head)
{
    static const QRegularExpression opening(R"(^\x{feff}?\s*(\{\s*["}]|\[\s*[\[{\]]))");
    return QString::fromUtf8(head.left(2000)).contains(opening);
}

QJsonDocument parsedJson(const QByteArray& bytes)
{
    QJsonParseError error{};
    QJsonDocument document =
        QJsonDocument::fromJson(bytes.isValidUtf8() ? bytes : QString::fromUtf8(bytes).toUtf8(), &error);
    if (document.isNull())
        throw Error(
            Text::tr("The JSON is broken near “%1”: %2.")
                .arg(oneLine(QString::fromUtf8(bytes.mid(std::max(0, error.offset - 30), 50))), error.errorString()));
    return document;
}

void JsonObjects::Scanner::take(char letter)
{
    if (std::exchange(escaped, false))
        return;
    if (letter == '"')
        inText = !inText;
    else if (inText)
        escaped = letter == '\\';
    else
        depth += letter == '{' ? 1 : letter == '}' ? -1 : 0;
}

JsonObjects::JsonObjects(Bytes text, const QByteArray& key) : m_text(std::move(text))
{
    const QByteArray head = peek(m_text);
    Scanner ahead;
    for (const char letter : head.left(head.indexOf('"' + key + '"')))
        ahead.take(letter);
    m_level = std::max<qint64>(1, ahead.depth);
}

std::optional<QJsonObject> JsonObjects::next()
{
    QByteArray object;
    for (;;) {
        for (qsizetype begin = m_position; m_position < m_piece.size();) {
            const bool wasInside = m_scanner.depth >= m_level;
            m_scanner.take(m_piece.at(m_position++));
            const bool isInside = m_scanner.depth >= m_level;
            begin = wasInside ? begin : m_position - 1;
            if (isInside ? m_position == m_piece.size() : wasInside)
                object += m_piece.sliced(begin, m_position - begin);
            if (wasInside && !isInside) {
                m_metForeignBytes = m_metForeignBytes || !object.isValidUtf8();
                return parsedJson(object).object();
            }
        }
        if (object.size() > largestPieceBytes / 4)
            throw Error(Text::tr("One entry of the JSON is larger than the limit of %1 MB.")
                            .arg(largestPieceBytes / 4 / megabyte));
        m_piece = m_text();
        m_position = 0;
        if (m_piece.isEmpty()) {
            if (m_scanner.depth != 0 || m_scanner.inText)
                throw Error(Text::tr("The JSON is cut short or broken. Export it again."));
            return std::nullopt;
        }
    }
}

} // namespace rackoner::importing
