#pragma once

#include "model/import/io/layout.h"
#include "model/import/io/sources.h"

#include <initializer_list>

namespace rackoner::importing {

/// The place of a column that a table does not have. Its cells are empty.
constexpr int absent = -1;

/// The rows of a source under its headings, without titles, empty rows and repeated headings.
class DataTable {
public:
    /// Throws Unrecognized.
    explicit DataTable(DataSource& source);

    const Layout& layout() const { return m_layout; }
    int width() const { return m_layout.width; }
    /// "Column 3" if it has none.
    QString heading(int column) const;
    const QStringList& keys() const { return m_keys; }
    /// The first column with the first of these keys that there is. A heading also goes by what is in its brackets, as
    /// in Azure's translated ones, and by what comes before them.
    int find(std::initializer_list<const char*> keys) const;
    std::vector<int> findAll(std::initializer_list<const char*> keys) const;

    bool next();
    const Cells& cells() const { return m_reader.cells(); }
    std::string_view operator[](int column) const
    {
        return static_cast<size_t>(column) < cells().size() ? cells()[column] : std::string_view();
    }
    /// Whether the cells are under their headings, and reach that column.
    bool isAligned(int lastNeeded) const;
    /// The row adds up the others.
    bool isTotals() const;
    qint64 line() const { return m_reader.line(); }
    qint64 firstForeignLine() const { return m_reader.firstForeignLine(); }

private:
    bool repeatsHeadings() const;

    Layout m_layout;
    bool m_isSheet;
    QStringList m_keys;
    QStringList m_bracketKeys;
    QStringList m_shortKeys;
    std::vector<std::string> m_headingBytes;
    RowReader m_reader;
};

} // namespace rackoner::importing
