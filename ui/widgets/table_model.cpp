#include "ui/widgets/table_model.h"

#include "ui/style/theme.h"

namespace rackoner {

void TableModel::setColumns(const QList<TableColumn>& columns)
{
    beginResetModel();
    m_columns = columns;
    m_rows.clear();
    endResetModel();
}

void TableModel::setRows(const QList<TableRow>& rows)
{
    if (rows.size() != m_rows.size()) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
        return;
    }
    const QList<TableRow> before = std::exchange(m_rows, rows);
    for (int row = 0; row < countOf(rows); ++row) {
        const bool sameShape = rows[row].key == before[row].key && rows[row].cells.size() == before[row].cells.size();
        for (int column = 0; column < columnCount(); ++column) {
            if (!sameShape || rows[row].cells.value(column) != before[row].cells.value(column))
                emit dataChanged(index(row, column), index(row, column));
        }
    }
}

const Cell& TableModel::cell(const QModelIndex& index) const
{
    static const Cell empty;
    const QList<Cell>& cells = m_rows[index.row()].cells;
    return index.column() < cells.size() ? cells[index.column()] : empty;
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return cell(index).text;
    if (index.isValid() && role == Qt::ToolTipRole)
        return toolTipOf(cell(index).toolTip);
    return {};
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return m_columns.value(section).heading;
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole)
        return toolTipOf(m_columns.value(section).toolTip);
    return {};
}

} // namespace rackoner
