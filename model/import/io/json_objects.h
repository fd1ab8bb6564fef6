#pragma once

#include "model/import/io/bytes.h"
#include "model/import/io/records.h"

#include <QJsonObject>

#include <optional>

namespace rackoner::importing {

/// Whether a text begins like JSON.
bool isJson(const QByteArray& head);
/// Throws Error.
QJsonDocument parsedJson(const QByteArray& bytes);

/// Picks the objects of one level out of a stream of JSON, or of JSON lines, holding one at a time.
class JsonObjects {
public:
    /// The level is that of the first object with this key.
    JsonObjects(Bytes text, const QByteArray& key);

    /// Nothing at the end. Throws Error.
    std::optional<QJsonObject> next();

private:
    struct Scanner {
        qint64 depth = 0;
        bool inText = false;
        bool escaped = false;

        void take(char letter);
    };

    Bytes m_text;
    qint64 m_level = 0;
    Scanner m_scanner;
    QByteArray m_piece;
    qsizetype m_position = 0;
};

/// Those objects that have the key, as the rows of a table. Its headings are `paths`, such as "sku.description", and
/// then the first object's other keys. A list is written as JSON.
Records jsonRecords(Bytes text, const QByteArray& key, const QStringList& paths);

} // namespace rackoner::importing
