#include "model/import/io/data_table.h"

#include "model/base/conventions.h"
#include "model/base/text.h"

#include <QRegularExpression>

namespace rackoner::importing {

DataTable::DataTable(DataSource& source)
    : m_layout(findLayout(peek(source.text), source.isSheet)), m_isSheet(source.isSheet),
      m_reader(std::move(source.text), m_layout.dialect)
{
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

int DataTable::find(std::initializer_list<const char*> keys) const
{
    for (const char* key : keys) {
        for (const QStringList* names : {&m_keys, &m_bracketKeys, &m_shortKeys}) {
            if (const qsizetype column = names->indexOf(QString::fromUtf8(key)); column >= 0)
                return static_cast<int>(column);
        }
    }
    return absent;
}

std::vector<int> DataTable::findAll(std::initializer_list<const char*> keys) const
{
    std::vector<int> columns;
    for (const char* key : keys) {
        if (const int column = find({key}); column != absent)
            columns.push_back(column);
    }
    return columns;
}

bool DataTable::repeatsHeadings() const
{
    return !m_headingBytes.empty() && cells().size() == m_headingBytes.size() &&
           std::ranges::equal(cells(), m_headingBytes);
}

bool DataTable::next()
{
    const auto isRule = [](std::string_view cell) {
        return cell.find_first_not_of("-`\x1a") == std::string_view::npos;
    };
    while (m_reader.next()) {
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
    static constexpr std::array words{"total", "totals", "total:", "grand total",   "subtotal",
                                      "sum",   "summe",  "gesamt", "gesamtergebnis"};
    const std::string_view first =
        *std::find_if(cells().begin(), cells().end() - 1, [](std::string_view cell) { return !cell.empty(); });
    const QLatin1String text(first.data(), countOf(first));
    // A job may have such a name, and then it has a time too.
    const auto isTime = [](std::string_view cell) {
        return std::ranges::count_if(cell,
                                     [](char letter) { return letter == '-' || letter == '/' || letter == '.'; }) >= 2;
    };
    return std::ranges::any_of(
               words, [&](const char* word) { return text.compare(QLatin1String(word), Qt::CaseInsensitive) == 0; }) &&
           std::ranges::none_of(cells(), isTime);
}

bool DataTable::isAligned(int lastNeeded) const
{
    return m_isSheet || (countOf(cells()) <= width() && countOf(cells()) > lastNeeded);
}

} // namespace rackoner::importing
