#pragma once

#include "ui/widgets/table_model.h"

#include <QAbstractItemDelegate>
#include <QHeaderView>

namespace rackoner {

class CellDelegate : public QAbstractItemDelegate {
public:
    explicit CellDelegate(const TableModel& model) : m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        return {widthOf(m_model.cell(index)), 0};
    }

    static int widthOf(const Cell& cell);
    static int widthOf(const TableColumn& column);
    static int noteHeight(const Cell& note, int width);

private:
    const TableModel& m_model;
};

class PlainHeader : public QHeaderView {
public:
    explicit PlainHeader(const TableModel& model);

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;

private:
    const TableModel& m_model;
};

} // namespace rackoner
