#include "model/import/io/json_objects.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/import/io/limits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace rackoner::importing {

namespace {

std::string jsonCell(const QJsonObject& row, const QString& path)
{
    QJsonValue value = row;
    for (const QStringView key : QStringView(path).split(u'.'))
        value = value.toObject().value(key);
    // A query may have flattened it.
    for (const QChar mark : {u'_', u'.'})
        value = value.isUndefined() ? row.value(QString(path).replace(u'.', mark)) : value;
    // Slurm wraps some numbers.
    value = value.toObject().contains(u"infinite") ? value.toObject().value(u"number") : value;
    const QJsonDocument whole = value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject());
    return value.isArray() || value.isObject() ? whole.toJson(QJsonDocument::Compact).toStdString()
                                               : value.toVariant().toString().toStdString();
}

QStringList withOtherKeys(QStringList paths, const QJsonObject& first)
{
    constexpr int mostKeys = 300;
    const auto add = [&](const QString& path) {
        if (paths.size() < mostKeys && !paths.contains(path) && !paths.contains(QString(path).replace(u'_', u'.')))
            paths << path;
    };
    for (auto entry = first.begin(); entry != first.end(); ++entry) {
        if (!entry->isObject())
            add(entry.key());
        for (const QString& key : entry->toObject().keys())
            add(entry.key() + u'.' + key);
    }
    return paths;
}

} // namespace

bool isJson(const QByteArray& head)
{
    static const QRegularExpression opening(R"(^\s*(\{\s*["}]|\[\s*[\[{\]]))");
    return QString::fromUtf8(head.left(2000)).contains(opening);
}

QJsonDocument parsedJson(const QByteArray& bytes)
{
    QJsonParseError error{};
    QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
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
            if (wasInside && !isInside)
                return parsedJson(object).object();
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

Records jsonRecords(Bytes text, const QByteArray& key, const QStringList& paths)
{
    const auto nextObject = [objects = std::make_shared<JsonObjects>(std::move(text), key), name = QString(key)] {
        std::optional<QJsonObject> object = objects->next();
        while (object && !object->contains(name))
            object = objects->next();
        return object;
    };
    std::optional<QJsonObject> first = nextObject();
    return [nextObject, headings = withOtherKeys(paths, first.value_or(QJsonObject())), object = first,
            line = qint64(0)]() mutable -> std::optional<Record> {
        Record record{++line};
        if (line > 1 && !object)
            return std::nullopt;
        for (const QString& path : std::as_const(headings))
            record.cells.push_back(line == 1 || !object ? path.toStdString() : jsonCell(*object, path));
        if (line > 1)
            object = nextObject();
        return record;
    };
}

} // namespace rackoner::importing
