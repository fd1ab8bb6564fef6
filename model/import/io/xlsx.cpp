#include "model/import/io/xlsx.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/import/io/limits.h"
#include "model/import/io/notation.h"

#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace rackoner::importing {
namespace {

const QString workbookPart = QStringLiteral("xl/workbook.xml");

Error damagedWorkbook()
{
    return Error(Text::tr("The workbook is damaged. Open it in a spreadsheet and save it as CSV."));
}

} // namespace

class XmlStream {
public:
    explicit XmlStream(Bytes bytes) : m_bytes(std::move(bytes)) {}

    /// False once the root has ended.
    bool next()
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

    bool starts(QStringView name) const { return m_reader.isStartElement() && m_reader.name() == name; }
    bool ends(QStringView name) const { return m_reader.isEndElement() && m_reader.name() == name; }

    QString attribute(QStringView name) const
    {
        for (const QXmlStreamAttribute& each : m_reader.attributes()) {
            if (each.name() == name)
                return each.value().toString();
        }
        return {};
    }

    /// The values in the element that has just started, without formulas and phonetic readings.
    QByteArray content()
    {
        QString text;
        bool inValue = false;
        bool inReading = false;
        for (const int depth = m_depth; next() && m_depth >= depth;) {
            inReading = starts(u"rPh") || (inReading && !ends(u"rPh"));
            if (!m_reader.isCharacters())
                inValue = !inReading && (starts(u"t") || starts(u"v"));
            else if (inValue && text.size() < longestLineBytes)
                text += m_reader.text();
        }
        return text.toUtf8();
    }

private:
    Bytes m_bytes;
    QXmlStreamReader m_reader;
    int m_depth = 0;
};

namespace {

/// "AB12" is in column 27.
int columnOf(const QString& address, int otherwise)
{
    int column = 0;
    for (int i = 0; i < std::min<qsizetype>(3, address.size()) && address[i] >= u'A' && address[i] <= u'Z'; ++i)
        column = column * 26 + address[i].unicode() - 'A' + 1;
    return column > 0 ? column - 1 : otherwise;
}

} // namespace

class Xlsx::SheetText {
public:
    SheetText(const Xlsx& book, Bytes bytes) : m_book(book), m_xml(std::move(bytes)) {}

    QByteArray next()
    {
        constexpr int lastRow = 1 << 20;
        QByteArray text;
        while (text.size() < pieceBytes && m_xml.next()) {
            if (m_xml.starts(u"row")) {
                const int row = std::max(m_row + 1, std::min(lastRow, m_xml.attribute(u"r").toInt()));
                text.append(row - std::exchange(m_row, row) - 1, '\n');
                m_column = m_commas = 0;
            } else if (m_xml.ends(u"row")) {
                text += '\n';
            } else if (m_xml.starts(u"c")) {
                const int column = std::max(m_column, columnOf(m_xml.attribute(u"r"), m_column));
                m_column = column + 1;
                if (QByteArray value = cell(); !value.isEmpty())
                    text.append(column - std::exchange(m_commas, column), ',')
                        .append('"' + value.replace('"', "\"\"") + '"');
            }
        }
        return text;
    }

private:
    QByteArray cell()
    {
        const QString type = m_xml.attribute(u"t");
        const Shown shown = m_book.m_styles.value(m_xml.attribute(u"s").toInt());
        QByteArray value = m_xml.content();
        if (type == u"s" && !value.isEmpty())
            return m_book.m_texts.value(value.toInt());
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        constexpr double lastDay = 1e6;
        if (!isNumber || !(type.isEmpty() || type == u"n") || shown == Shown::Number ||
            !(number >= 0 && number < lastDay))
            return value;
        if (shown == Shown::Percent)
            return QByteArray::number(number * 100, 'g', 14) + '%';
        constexpr int daysTo1904 = 1462;
        const qint64 seconds = std::llround(number * secondsPerDay);
        if (shown == Shown::Duration && number < daysTo1904)
            return QString::asprintf("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60).toLatin1();
        const double time = spreadsheetTime(number + (m_book.m_countsFrom1904 ? daysTo1904 : 0));
        return momentAt(time).toString(Qt::ISODateWithMs).toLatin1();
    }

    const Xlsx& m_book;
    XmlStream m_xml;
    int m_row = 0;
    int m_column = 0;
    int m_commas = 0;
};

bool Xlsx::isOne(const Zip& zip)
{
    return zip.find(workbookPart) != nullptr;
}

Xlsx::Xlsx(const Zip& zip, Watch watch) : m_zip(zip), m_watch(std::move(watch))
{
    readSheetList();
    readStyles();
    readTexts();
}

Bytes Xlsx::part(const QString& name) const
{
    const Zip::Member* member = m_zip.find(name);
    if (!member)
        throw damagedWorkbook();
    return m_watch(m_zip.read(*member), *member);
}

void Xlsx::readSheetList()
{
    QHash<QString, QString> targets;
    for (XmlStream xml(part("xl/_rels/workbook.xml.rels")); xml.next();) {
        if (xml.starts(u"Relationship"))
            targets[xml.attribute(u"Id")] = xml.attribute(u"Target");
    }
    for (XmlStream xml(part(workbookPart)); xml.next();) {
        if (xml.starts(u"workbookPr"))
            m_countsFrom1904 = m_countsFrom1904 || QStringList{"1", "true"}.contains(xml.attribute(u"date1904"));
        if (xml.starts(u"sheet") && !xml.attribute(u"state").contains(u"hidden", Qt::CaseInsensitive) &&
            m_sheets.size() < mostFiles) {
            const QString target = targets.value(xml.attribute(u"id"));
            m_sheets << xml.attribute(u"name");
            m_parts << (target.startsWith(u'/') ? target.mid(1) : "xl/" + target);
        }
    }
    if (m_sheets.isEmpty())
        throw damagedWorkbook();
}

void Xlsx::readStyles()
{
    const QString name = QStringLiteral("xl/styles.xml");
    if (!m_zip.find(name))
        return;
    // The built-in formats of ECMA-376, 18.8.30.
    QHash<int, Shown> formats{{9, Shown::Percent}, {10, Shown::Percent}};
    for (const auto& [first, last, shown] : {std::tuple(14, 22, Shown::Date),
                                             {27, 36, Shown::Date},
                                             {50, 58, Shown::Date},
                                             {18, 21, Shown::Duration},
                                             {32, 33, Shown::Duration},
                                             {45, 47, Shown::Duration}}) {
        for (int id = first; id <= last; ++id)
            formats[id] = shown;
    }
    static const QRegularExpression literals(R"("[^"]*"|\\.|[_*].|\[(?![hms]+\])[^\]]*\]|general)");
    bool ofCells = false;
    for (XmlStream xml(part(name)); xml.next() && m_styles.size() < mostLabels;) {
        ofCells = xml.starts(u"cellXfs") || (ofCells && !xml.ends(u"cellXfs"));
        if (xml.starts(u"numFmt")) {
            const QString code = xml.attribute(u"formatCode").left(255).toLower().remove(literals);
            formats[xml.attribute(u"numFmtId").toInt()] = code.contains(u'y') || code.contains(u"mmm") ? Shown::Date
                                                          : code.contains(u'h') || code.contains(u's') ? Shown::Duration
                                                          : code.contains(u'd')                        ? Shown::Date
                                                          : code.contains(u'%')                        ? Shown::Percent
                                                                                                       : Shown::Number;
        } else if (ofCells && xml.starts(u"xf")) {
            m_styles << formats.value(xml.attribute(u"numFmtId").toInt());
        }
    }
}

void Xlsx::readTexts()
{
    const Zip::Member* texts = m_zip.find("xl/sharedStrings.xml");
    if (!texts)
        return;
    if (texts->bytes > largestPieceBytes)
        throw Error(Text::tr("The workbook has more text than the limit of %1 MB. Save the sheet as CSV.")
                        .arg(largestPieceBytes / megabyte));
    for (XmlStream xml(part(texts->name)); xml.next();) {
        if (xml.starts(u"si"))
            m_texts << xml.content();
    }
}

Bytes Xlsx::read(int sheet) const
{
    return [text = std::make_shared<SheetText>(*this, part(m_parts.at(sheet)))] { return text->next(); };
}

} // namespace rackoner::importing
