#pragma once

#include "model/import/io/bytes.h"

#include <QXmlStreamReader>

namespace rackoner::importing {

/// The XML of one part of a workbook, held piece by piece. Every failure is an Error.
class XmlStream {
public:
    /// Null for a part that is missing.
    explicit XmlStream(Bytes bytes);

    /// False once the root has ended.
    bool next();
    bool starts(QStringView name) const { return m_reader.isStartElement() && m_reader.name() == name; }
    bool ends(QStringView name) const { return m_reader.isEndElement() && m_reader.name() == name; }
    QString attribute(QStringView name) const;

    struct Content {
        QByteArray text;
        bool hasFormula = false;
    };
    /// The values in the element that has just started, without formulas and phonetic readings.
    Content content();

private:
    Bytes m_bytes;
    QXmlStreamReader m_reader;
    int m_depth = 0;
};

} // namespace rackoner::importing
