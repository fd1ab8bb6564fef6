#include "model/import/io/xlsx.h"

#include "model/base/conventions.h"
#include "model/base/error.h"
#include "model/base/text.h"
#include "model/import/io/limits.h"

#include <QHash>

#include <map>

namespace rackoner::importing {

struct CellAddress {
    int row = 0;
    /// From 0, and −1 if there is none.
    int column = 0;

    auto operator<=>(const CellAddress&) const = default; // NOLINT(modernize-use-nullptr): a false finding.
};

namespace {

constexpr int lastSheetRow = 1 << 20;

/// "AB12" is in row 12 and column 27.
CellAddress addressOf(QStringView text)
{
    int column = 0;
    int letters = 0;
    for (; letters < std::min<qsizetype>(3, text.size()) && text[letters] >= u'A' && text[letters] <= u'Z'; ++letters)
        column = column * 26 + text[letters].unicode() - 'A' + 1;
    return {text.mid(letters).toInt(), column - 1};
}

/// The last row of each merged cell, by its first.
using Merges = std::map<CellAddress, int>;

Merges mergesIn(XmlStream sheet)
{
    Merges merges;
    while (sheet.next() && merges.size() < lastSheetRow) {
        if (const QStringList corners =
                sheet.starts(u"mergeCell") ? sheet.attribute(u"ref").split(u':') : QStringList();
            corners.size() == 2)
            merges[addressOf(corners[0])] = addressOf(corners[1]).row;
    }
    return merges;
}

} // namespace

class Xlsx::Rows {
public:
    Rows(const Xlsx& book, Bytes bytes, Merges merges)
        : m_book(book), m_xml(std::move(bytes)), m_merges(std::move(merges))
    {
    }

    std::optional<Record> next()
    {
        Record record;
        for (int column = 0; m_xml.next();) {
            if (m_xml.starts(u"row")) {
                m_row = std::max(m_row + 1, std::min(lastSheetRow, m_xml.attribute(u"r").toInt()));
                record = {m_row};
                column = 0;
                m_rowBytes = 0;
            } else if (m_xml.starts(u"c")) {
                column = std::max(column, addressOf(m_xml.attribute(u"r")).column);
                put(record, column++, cell().trimmed().toStdString());
            } else if (m_xml.ends(u"row") && !record.cells.empty()) {
                fillMerged(record);
                return record;
            }
        }
        return std::nullopt;
    }

private:
    struct Merged {
        int lastRow = 0;
        std::string text;
    };

    void put(Record& record, int column, const std::string& text)
    {
        if (text.empty())
            return;
        m_rowBytes += countOf(text);
        checkLine(m_row, m_rowBytes, column + 1);
        record.cells.resize(std::max<size_t>(record.cells.size(), column + 1));
        record.cells[column] = text;
    }

    void fillMerged(Record& record)
    {
        std::erase_if(m_open, [this](const auto& entry) { return entry.second.lastRow < m_row; });
        for (const auto& [column, merged] : m_open)
            put(record, column, merged.text);
        for (auto merge = m_merges.lower_bound({m_row, 0}); merge != m_merges.end() && merge->first.row == m_row;
             ++merge) {
            if (merge->first.column < countOf(record.cells))
                m_open[merge->first.column] = {merge->second, record.cells[merge->first.column]};
        }
    }

    QByteArray cell()
    {
        const QString type = m_xml.attribute(u"t");
        const CellFormat format = m_book.m_formats.value(m_xml.attribute(u"s").toInt());
        const auto [value, hasFormula] = m_xml.content();
        const bool isNumber = type.isEmpty() || type == u"n";
        if (hasFormula && isNumber && value.isEmpty())
            return {uncalculated.data(), countOf(uncalculated)};
        if (type == u"b")
            return value == "1" ? "true" : "false";
        return type == u"s" && !value.isEmpty() ? m_book.m_texts.value(value.toInt())
               : isNumber                       ? format.written(value, m_book.m_countsFrom1904)
                                                : value;
    }

    const Xlsx& m_book;
    XmlStream m_xml;
    Merges m_merges;
    /// By column.
    std::map<int, Merged> m_open;
    int m_row = 0;
    qint64 m_rowBytes = 0;
};

Xlsx::Xlsx(Parts parts) : m_parts(std::move(parts))
{
    readSheetList();
    if (Bytes styles = m_parts("xl/styles.xml"))
        m_formats = cellFormatsIn(XmlStream(std::move(styles)));
    readTexts();
}

void Xlsx::readSheetList()
{
    QHash<QString, QString> targets;
    for (XmlStream xml(m_parts("xl/_rels/workbook.xml.rels")); xml.next() && targets.size() < mostLabels;) {
        if (xml.starts(u"Relationship"))
            targets[xml.attribute(u"Id")] = xml.attribute(u"Target");
    }
    for (XmlStream xml(m_parts(mainPart)); xml.next();) {
        if (xml.starts(u"workbookPr"))
            m_countsFrom1904 = m_countsFrom1904 || QStringList{"1", "true"}.contains(xml.attribute(u"date1904"));
        if (xml.starts(u"sheet") && !xml.attribute(u"state").contains(u"hidden", Qt::CaseInsensitive)) {
            const QString target = targets.value(xml.attribute(u"id"));
            m_sheets.append({xml.attribute(u"name"), target.startsWith(u'/') ? target.mid(1) : "xl/" + target});
        }
        if (m_sheets.size() > mostSheets)
            throw Error(Text::tr("There are more sheets than the limit of %L1.").arg(mostSheets));
    }
}

void Xlsx::readTexts()
{
    Bytes texts = m_parts("xl/sharedStrings.xml");
    if (!texts)
        return;
    qint64 bytes = 0;
    for (XmlStream xml(std::move(texts)); xml.next();) {
        if (xml.starts(u"si"))
            bytes += m_texts.emplace_back(xml.content().text).size() + static_cast<qint64>(sizeof(QByteArray));
        if (bytes > largestPieceBytes)
            throw Error(Text::tr("The workbook has more text than the limit of %1 MB. Save the sheet as CSV.")
                            .arg(largestPieceBytes / megabyte));
    }
}

Records Xlsx::read(const Sheet& sheet) const
{
    Merges merges = mergesIn(XmlStream(m_parts(sheet.part)));
    return [rows = std::make_shared<Rows>(*this, m_parts(sheet.part), std::move(merges))] { return rows->next(); };
}

Records Xlsx::skim(const Sheet& sheet) const
{
    return [rows = std::make_shared<Rows>(*this, m_parts(sheet.part), Merges())] { return rows->next(); };
}

} // namespace rackoner::importing
