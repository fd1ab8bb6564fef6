#pragma once

#include "model/text/text_table.h"
#include "ui/widgets/table_painting.h"

#include <QTableView>

#include <numeric>

namespace rackoner {

/// A read-only table that shares its width out among its columns.
class Table : public QTableView {
    Q_OBJECT

public:
    /// Either scrolls sideways if its columns do not fit.
    enum class Height { OfItsRows, Scrolling };

    explicit Table(const QList<TableColumn>& columns, Height height = Height::OfItsRows);

    /// Empties the table, unless they are the columns that it has.
    void setColumns(const QList<TableColumn>& columns);

    /// Columns only ever widen here, so that they hold still during a drag.
    void setRows(const QList<TableRow>& rows);
    /// Columns and rows at once. Each row's key is its place.
    void setText(const TextTable& table);
    /// With exact sums in place of rounded ones.
    TextTable text() const;
    int widthOfContent() const { return std::reduce(m_widths.begin(), m_widths.end()); }
    /// Lets them narrow again.
    void relax();
    void setLineHeight(int height);

    const QList<TableRow>& rows() const { return m_model.rows(); }
    /// Selects the row with that key, or none, without a signal.
    void selectKey(std::optional<int> key);

signals:
    /// By a click or a key. Clicking the selected row again, or Escape, selects none.
    void keySelected(std::optional<int> key);
    /// By a click on a cell that has a topic, or Enter on it.
    void explainRequested(const rackoner::Topic& topic);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    bool measure(const QList<TableRow>& rows, const QList<TableRow>& alreadyMeasured);
    void layOutColumns();
    void layOutRows();
    std::optional<int> selectedKey() const;
    std::optional<Topic> topicAt(const QModelIndex& index) const;

    Height m_height;
    TableModel m_model;
    CellDelegate m_delegate{m_model};
    std::vector<int> m_widths;
    int m_lineHeight = 26;
};

} // namespace rackoner
