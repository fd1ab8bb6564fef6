#pragma once

#include "model/import/io/layout.h"
#include "model/import/io/sources.h"

namespace rackoner::importing {

/// The place of a column that a table does not have. Its cells are empty.
constexpr int absent = -1;

/// The rows of a source under its headings, without titles, empty rows and repeated headings.
class DataTable {
public:
    /// Throws Unrecognized.
    explicit DataTable(DataSource& source);
    Q_DISABLE_COPY_MOVE(DataTable)

    const Layout& layout() const { return m_layout; }
    int width() const { return m_layout.width; }
    /// "Column 3" if it has none.
    QString heading(int column) const;
    const QStringList& keys() const { return m_keys; }
    /// The columns that there are of these keys, which spaces part, in their order. A heading also goes by what is in
    /// its brackets, as in Azure's translated ones, and by what comes before them.
    std::vector<int> findAll(const char* keys) const;
    /// The first of those.
    int find(const char* keys) const;

    /// The same two, for columns that are read.
    std::vector<int> takeAll(Role role, const char* keys);
    int take(Role role, const char* keys) { return take(role, find(keys)); }
    /// Throws Error if the column holds formulas that have no results.
    int take(Role role, int column);
    QList<ColumnUse> uses() const;

    bool next();
    const Cells& cells() const { return *m_cells; }
    std::string_view operator[](int column) const
    {
        return static_cast<size_t>(column) < cells().size() ? cells()[column] : std::string_view();
    }
    /// Whether the cells are under their headings, and reach that column.
    bool isAligned(int lastNeeded) const;
    /// The row adds up the others.
    bool isTotals() const;
    qint64 line() const { return m_reader ? m_reader->line() : m_record.line; }

private:
    bool nextRow();
    bool repeatsHeadings() const;
    [[noreturn]] void refuseFormulas(int column) const;

    Layout m_layout;
    QStringList m_keys;
    QStringList m_bracketKeys;
    QStringList m_shortKeys;
    QMap<int, Role> m_roles;
    std::vector<std::string> m_headingBytes;
    /// It has either a reader or records.
    std::optional<RowReader> m_reader;
    Records m_records;
    Record m_record;
    Cells m_recordCells;
    const Cells* m_cells = &m_recordCells;
};

} // namespace rackoner::importing
