#pragma once

#include "model/catalog/catalog.h"

#include <QAbstractTableModel>

namespace rackoner {

/// The catalog's rows that pass a filter. Cells are written only when they are shown.
class PriceTableModel : public QAbstractTableModel {
public:
    void show(const PriceIndex& index, const PriceFilter& filter);
    const PriceRow& rowAt(int row) const { return m_rows[m_matching[row]]; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : countOf(m_matching); }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const QStringList& cellsOf(int row) const;

    QList<PriceRow> m_rows;
    std::vector<int> m_matching;
    /// A view asks for all cells of a row in turn.
    mutable std::pair<int, QStringList> m_lastRow{-1, {}};
};

} // namespace rackoner
