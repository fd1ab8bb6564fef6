#include "ui/pages/options/catalog/price_table_model.h"

#include "model/explain/doubts.h"
#include "model/text/catalog_text.h"
#include "ui/style/theme.h"

namespace rackoner {

void PriceTableModel::show(const PriceIndex& index, const PriceFilter& filter)
{
    beginResetModel();
    m_rows = index.rows();
    m_matching = index.matching(filter);
    m_lastRow.first = -1;
    endResetModel();
}

int PriceTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(PriceColumn::Source) + 1;
}

const QStringList& PriceTableModel::cellsOf(int row) const
{
    if (m_lastRow.first != row)
        m_lastRow = {row, priceCells(rowAt(row), QDate::currentDate())};
    return m_lastRow.second;
}

QVariant PriceTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto column = static_cast<PriceColumn>(index.column());
    if (role == Qt::DisplayRole)
        return cellsOf(index.row())[index.column()];
    if (role == Qt::ToolTipRole)
        return toolTipOf(cellsOf(index.row())[index.column()]);
    if (role == Qt::ForegroundRole && column == PriceColumn::Date &&
        isOld(rowAt(index.row()).source.date, QDate::currentDate()))
        return theme().caution;
    if (role == Qt::ForegroundRole && column == PriceColumn::Source)
        return theme().muted;
    return {};
}

QVariant PriceTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? priceHeadings().value(section) : QVariant();
}

} // namespace rackoner
