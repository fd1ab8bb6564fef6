#include "model/import/io/data_table.h"

#include "model/base/conventions.h"
#include "model/base/text.h"
#include "model/import/io/xlsx.h"

#include <QRegularExpression>

namespace rackoner::importing {

DataTable::DataTable(DataSource& source)
    : m_layout(source.records ? findLayout(source.records) : findLayout(peek(source.text))),
      m_records(std::move(source.records))
{
    if (!m_records)
        m_cells = &m_reader.emplace(std::move(source.text), m_layout.dialect).cells();
    static const QRegularExpression bracketed(R"(^([^(\[]*)[(\[]([^)\]]*))");
    for (int column = 0; column < width(); ++column) {
        const QString text = m_layout.headings.value(column);
        const auto match = bracketed.match(text);
        m_keys << headingKey(text);
        m_shortKeys << headingKey(match.captured(1));
        m_bracketKeys << headingKey(match.captured(2));
    }
}

QString DataTable::heading(int column) const
{
    const QString text = m_layout.headings.value(column);
    return text.isEmpty() ? Text::tr("Column %1").arg(column + 1) : text;
}

std::vector<int> DataTable::findAll(const char* keys) const
{
    std::vector<int> columns;
    for (const QString& key : QString::fromUtf8(keys).split(u' ', Qt::SkipEmptyParts)) {
        for (const QStringList* names : {&m_keys, &m_bracketKeys, &m_shortKeys}) {
            if (const qsizetype column = names->indexOf(key); column >= 0) {
                columns.push_back(static_cast<int>(column));
                break;
            }
        }
    }
    return columns;
}

int DataTable::find(const char* keys) const
{
    const std::vector<int> columns = findAll(keys);
    return columns.empty() ? absent : columns.front();
}

std::vector<int> DataTable::takeAll(Role role, const char* keys)
{
    std::vector<int> columns = findAll(keys);
    for (const int column : columns)
        take(role, column);
    return columns;
}

int DataTable::take(Role role, int column)
{
    if (column == absent || m_roles.contains(column))
        return column;
    m_roles[column] = role;
    if (std::ranges::any_of(m_layout.sample,
                            [&](const QStringList& row) { return row.value(column) == textOf(uncalculated); }))
        refuseFormulas(column);
    return column;
}

void DataTable::refuseFormulas(int column) const
{
    throw Error(
        Text::tr(
            "“%1” holds formulas whose results were never stored. Open the workbook in a spreadsheet, and save it again.")
            .arg(oneLine(heading(column))));
}

QList<ColumnUse> DataTable::uses() const
{
    QList<ColumnUse> all;
    for (int column = 0; column < width(); ++column)
        all.append(
            {oneLine(heading(column)), m_roles.contains(column) ? std::optional(m_roles[column]) : std::nullopt});
    return all;
}

bool DataTable::repeatsHeadings() const
{
    return !m_headingBytes.empty() && cells().size() == m_headingBytes.size() &&
           std::ranges::equal(cells(), m_headingBytes);
}

bool DataTable::nextRow()
{
    if (m_reader)
        return m_reader->next();
    std::optional<Record> record = m_records();
    if (!record)
        return false;
    m_record = std::move(*record);
    m_recordCells.assign(m_record.cells.begin(), m_record.cells.end());
    for (auto used = m_roles.keyBegin(); used != m_roles.keyEnd(); ++used) {
        if ((*this)[*used] == uncalculated && line() > m_layout.firstLine && !isTotals())
            refuseFormulas(*used);
    }
    return true;
}

bool DataTable::next()
{
    const auto isRule = [](std::string_view cell) {
        return cell.find_first_not_of("-`\x1a") == std::string_view::npos;
    };
    while (nextRow()) {
        if (line() < m_layout.firstLine || std::ranges::all_of(cells(), isRule) || repeatsHeadings())
            continue;
        const bool mayBeHeadings =
            m_headingBytes.empty() && cells().size() == static_cast<size_t>(m_layout.headings.size());
        if (!mayBeHeadings || !textOf(cells().back()).startsWith(m_layout.headings.back()) ||
            !textOf(cells().front()).startsWith(m_layout.headings.front()))
            return true;
        m_headingBytes.assign(cells().begin(), cells().end());
    }
    return false;
}

bool DataTable::isTotals() const
{
    constexpr size_t longestLabel = 16;
    const std::string_view first =
        *std::find_if(cells().begin(), cells().end() - 1, [](std::string_view cell) { return !cell.empty(); });
    // A job may have such a name, and then it has a time too.
    const auto isTime = [](std::string_view cell) {
        return std::ranges::count_if(cell,
                                     [](char letter) { return letter == '-' || letter == '/' || letter == '.'; }) >= 2;
    };
    return first.size() <= longestLabel &&
           std::ranges::none_of(first, [](char letter) { return letter >= '0' && letter <= '9'; }) &&
           std::ranges::none_of(cells(), isTime) && isTotalsLabel(textOf(first));
}

bool DataTable::isAligned(int lastNeeded) const
{
    return !m_reader || (countOf(cells()) <= width() && countOf(cells()) > lastNeeded);
}

} // namespace rackoner::importing
