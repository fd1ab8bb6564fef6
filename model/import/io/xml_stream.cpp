#include "model/import/io/xml_stream.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/import/io/limits.h"

namespace rackoner::importing {
namespace {

Error damagedWorkbook()
{
    return Error(Text::tr("The workbook is damaged. Open it in a spreadsheet and save it as CSV."));
}

} // namespace

XmlStream::XmlStream(Bytes bytes) : m_bytes(std::move(bytes))
{
    if (!m_bytes)
        throw damagedWorkbook();
}

bool XmlStream::next()
{
    if (m_reader.isEndElement() && m_depth == 0) {
        // To the end, where the checksum is checked.
        while (!m_bytes().isEmpty())
            continue;
        return false;
    }
    for (qint64 fed = 0; m_reader.readNext() == QXmlStreamReader::Invalid;) {
        const QByteArray more = m_bytes();
        fed += more.size();
        if (more.isEmpty() || fed > longestLineBytes ||
            m_reader.error() != QXmlStreamReader::PrematureEndOfDocumentError)
            throw damagedWorkbook();
        m_reader.addData(more);
    }
    constexpr int deepest = 100;
    m_depth += m_reader.isStartElement() ? 1 : m_reader.isEndElement() ? -1 : 0;
    if (m_reader.isDTD() || m_depth > deepest)
        throw damagedWorkbook();
    return true;
}

QString XmlStream::attribute(QStringView name) const
{
    for (const QXmlStreamAttribute& each : m_reader.attributes()) {
        if (each.name() == name)
            return each.value().toString();
    }
    return {};
}

XmlStream::Content XmlStream::content()
{
    QString text;
    bool hasFormula = false;
    bool inValue = false;
    bool inReading = false;
    for (const int depth = m_depth; next() && m_depth >= depth;) {
        hasFormula = hasFormula || starts(u"f");
        inReading = starts(u"rPh") || (inReading && !ends(u"rPh"));
        if (!m_reader.isCharacters())
            inValue = !inReading && (starts(u"t") || starts(u"v"));
        else if (inValue && text.size() < longestLineBytes)
            text += m_reader.text();
    }
    return {text.toUtf8(), hasFormula};
}

} // namespace rackoner::importing
